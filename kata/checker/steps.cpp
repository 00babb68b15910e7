// How far the learner's game has come, whatever their tests say.
#include <algorithm>
#include <fstream>
#include <locale>
#include <sstream>
#include <stdexcept>

#include <gtest/gtest.h>

#include "case.hpp"
#include "reference_game.hpp"

namespace kata_checker {
namespace {

struct Spy : RandomNumberGenerator {
    explicit Spy(int number) : secret(number) {}

    int draw(Range range) override {
        asked.push_back(range);
        return secret;
    }

    int secret;
    std::vector<Range> asked;
};

using Guesses = std::vector<int>;

/// What is new in a step. If its play breaks a rule elsewhere, `has_new_thing` decides.
enum class Judges { Answers, Win, Loss, End, Refusal, Attempts, Bounds, Draws, Everything };

/// Loose wording may differ from the rules' in case, spaces and punctuation, and may add words.
enum class Wording { Exact, Loose };

struct Script {
    int secret;
    Guesses guesses;
    Judges judges = Judges::Answers;
    /// What a second game, with the secret 3, is given before each of these guesses.
    std::optional<Guesses> beside{};
};

struct Step {
    std::string task;
    std::vector<Script> games;
};

std::vector<Step> steps() {
    using enum Judges;
    return {
        {"a dummy: guesses of 0 and 11 are refused.", {{5, {0, 11}}}},
        {"a stub: secret 5, and a guess of 5 wins.", {{5, {5}}}},
        {"a stub: secret 5, and 10 gets \"The number is lower than 10.\"", {{5, {10}}}},
        {"a stub: secret 5, and 10, 3, 5 get two hints, then win.",
         {{5, {3}}, {5, {10, 3, 5}, Win}}},
        {"a stub: secret 4, and 10, 3, 5 lose.", {{4, {10, 3, 5}, Loss}}},
        {"a stub: a guess after a win is refused, and so is one after a loss.",
         {{5, {5, 5}, End}, {4, {10, 3, 5, 4}, End}}},
        {"a stub: secret 1, 11 is refused, and 10, 3, 1 still win.",
         {{4, {11, 11, 9, 8, 7}, Attempts}, {1, {11, 10, 3, 1}, Refusal}}},
        {"a spy: the game asks for a number from 1 to 10.", {{5, {5}, Bounds}}},
        {"a mock: a game played to a loss draws exactly once.", {{4, {9, 8, 7}, Draws}}},
    };
}

std::vector<Script> all_kinds_of_game() {
    std::vector<Script> games;
    // Valid guesses first, so that a counterexample has a refused one only if it needs one.
    const Guesses guesses{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, -1};
    for (int secret = 1; secret <= 10; ++secret) {
        for (const int a : guesses) {
            for (const int b : guesses) {
                games.push_back({secret, {a, b, secret, a, b}, Judges::Everything});
                games.push_back({secret, {a, b, a, b, secret, secret}, Judges::Everything});
            }
        }
    }
    // Every order of six guesses: each of its digits in base 4 is a miss, the secret, 11 or 0.
    for (std::size_t order = 0; order < 4096; ++order) {
        Guesses play;
        for (std::size_t digits = order; const int miss : {10, 3, 9, 2, 8, 1}) {
            play.push_back(std::array{miss, 6, 11, 0}[digits % 4]);
            digits /= 4;
        }
        games.push_back({6, play, Judges::Everything});
    }
    // Each way to end, beside a game that is new, under way, won or lost. Whatever part of its
    // state a game shares, one of those changes it.
    for (const Guesses& play : {Guesses{10, 3, 5, 5}, {10, 3, 9, 5}}) {
        for (const Guesses& other : {Guesses{}, {1}, {1, 2}, {3}, {1, 2, 4}}) {
            games.push_back({5, play, Judges::Everything, other});
        }
    }
    return games;
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::string worded(const std::string& text, Wording wording) {
    if (wording == Wording::Exact) return text;
    const std::locale& ascii = std::locale::classic();
    std::string gist;
    for (const char letter : text) {
        if (std::isalnum(letter, ascii)) gist += std::tolower(letter, ascii);
    }
    return gist;
}

/// A text, or the exception that refused the guess.
struct Answer {
    std::string text{};
    std::string refusal{};

    bool operator==(const Answer&) const = default;
};

Answer answer(const Guess& game, int guess, Wording wording = Wording::Exact) {
    try {
        return {.text = worded(game(guess), wording)};
    } catch (const std::out_of_range&) {
        return {.refusal = "std::out_of_range"};
    } catch (const std::logic_error&) {
        return {.refusal = "std::logic_error"};
    } catch (...) {
        return {.refusal = "another exception"};
    }
}

std::string shown(const Answer& answer) {
    return answer.refusal.empty() ? testing::PrintToString(answer.text) : answer.refusal;
}

bool says(const Answer& answer, const std::string& words) {
    const std::string gist = worded(answer.text, Wording::Loose);
    return gist.find(worded(words, Wording::Loose)) != std::string::npos;
}

/// In their loose form. A number stays with the word before it, or a count of attempts could pass
/// for it.
Words words_of(const std::string& text) {
    Words words;
    std::istringstream stream(text);
    for (std::string word; stream >> word;) {
        if (words.empty() || !is_digit(word.front())) words.emplace_back();
        words.back() += worded(word, Wording::Loose);
    }
    return words;
}

bool says_in_order(const Answer& answer, const Words& words) {
    std::size_t position = 0;
    for (const std::string& word : words) {
        position = answer.text.find(word, position);
        if (position == std::string::npos) return false;
        position += word.size();
    }
    return true;
}

/// A loose answer holds the words that are due, in their order, and its added words neither win nor
/// lose.
bool gives_what_is_due(const Answer& answer, const Answer& due, Wording wording) {
    if (wording == Wording::Exact || !due.refusal.empty()) return answer == due;
    if (!says_in_order(answer, words_of(due.text))) return false;
    return says(answer, "You win") == says(due, "You win") &&
           says(answer, "You lose") == says(due, "You lose");
}

/// To compare a loose answer with a new game's, since a game may count its attempts aloud.
bool alike_but_for_digits(Answer a, Answer b) {
    std::erase_if(a.text, is_digit);
    std::erase_if(b.text, is_digit);
    return a == b;
}

std::vector<Answer> own_answers(int secret, const Guesses& guesses,
                                Wording wording = Wording::Loose) {
    Spy spy{secret};
    const Guess game = make_own_game(spy);
    std::vector<Answer> answers;
    for (const int guess : guesses) answers.push_back(answer(game, guess, wording));
    return answers;
}

/// Whether 9, 3 and 5 each get what a new game gives them, the last with `added`.
bool answers_as_at_first(int secret, Wording wording, const std::string& added) {
    const Guesses guesses{9, 3, 5};  // which leave 10 to its own step
    std::vector<Answer> at_first;
    for (const int guess : guesses) at_first.push_back(own_answers(secret, {guess}, wording)[0]);
    at_first.back().text += worded(added, wording);
    const auto answers = own_answers(secret, guesses, wording);
    if (wording == Wording::Exact) return answers == at_first;
    return std::equal(answers.begin(), answers.end(), at_first.begin(), alike_but_for_digits) &&
           says(answers.back(), added);
}

bool answers_as_without_refusals(Script script) {
    const auto with = own_answers(script.secret, script.guesses);
    std::erase(script.guesses, 11);  // which come first
    const auto without = own_answers(script.secret, script.guesses);
    return std::equal(without.rbegin(), without.rend(), with.rbegin());
}

/// The misses that lose with secret 2, if the game does not take them for a win. The last is told
/// "You lose", or is the third or later and gets an answer that a new game does not give it.
std::optional<Guesses> misses_that_lose() {
    for (int tries = 0; tries < 9; ++tries) {  // with chance of its own, a game may be won instead
        Guesses misses;
        for (const int miss : {9, 8, 7, 6, 9, 8, 7, 6}) {  // none is a secret of the steps
            misses.push_back(miss);
            const auto answers = own_answers(2, misses);
            const Answer& first = answers.front();
            if (first.text.starts_with("youwin") || first == own_answers(2, {2})[0]) break;
            const Answer at_first = own_answers(2, {miss})[0];
            const bool is_new = !alike_but_for_digits(answers.back(), at_first);
            if (says(answers.back(), "You lose") || (misses.size() >= 3 && is_new)) return misses;
        }
    }
    return std::nullopt;
}

bool refuses_after_each_end() {
    std::optional<Guesses> guesses = misses_that_lose();
    if (!guesses) return false;
    guesses->push_back(2);
    const Answer over{.refusal = "std::logic_error"};
    return own_answers(5, {5, 5})[1] == over && own_answers(2, *guesses).back() == over;
}

bool loses_as_without_refusals() {
    std::optional<Guesses> guesses = misses_that_lose();
    if (!guesses) return false;
    guesses->insert(guesses->begin(), {11, 11});
    return answers_as_without_refusals({2, *guesses});
}

/// For a play with a wrong answer. All but a step's one new thing is judged against the game
/// itself, so that a flaw costs only its own step.
bool has_new_thing(const Script& script, Wording wording) {
    switch (script.judges) {
        case Judges::Win: return answers_as_at_first(5, wording, "");
        case Judges::Loss: return answers_as_at_first(4, wording, "\nYou lose. The number was 4.");
        case Judges::End: return refuses_after_each_end();
        case Judges::Refusal: return answers_as_without_refusals(script);
        case Judges::Attempts: return loses_as_without_refusals();
        case Judges::Draws: return misses_that_lose().has_value();
        default: return script.judges == Judges::Bounds;
    }
}

Guess game_after(const Guesses& guesses, Spy& spy) {
    Guess game = make_own_game(spy);
    for (const int guess : guesses) answer(game, guess);
    return game;
}

std::optional<std::string> wrong_answer(const Script& script, Spy& spy, Wording wording) {
    Spy twin{script.secret};
    const Guess correct = std::bind_front(&ReferenceGame::guess_number, ReferenceGame{twin, {}});
    const Guess game = make_own_game(spy);
    std::string played;
    Answer expected;
    std::optional<std::string> first;  // the play goes on after it, for its draws
    for (const int guess : script.guesses) {
        Spy others_spy{3};
        // It outlives this guess, in case the two games share their generator.
        const Guess other = script.beside ? game_after(*script.beside, others_spy) : Guess{};
        played += (played.empty() ? "" : ", ") + std::to_string(guess);
        // A game that is over stays so, and exceptions are most of the trial's time.
        if (expected.refusal != "std::logic_error") expected = answer(correct, guess);
        const Answer actual = answer(game, guess, wording);
        if (first || gives_what_is_due(actual, expected, wording)) continue;
        // A guess out of range after the end breaks two rules, and either may refuse it.
        const bool either = expected.refusal == "std::logic_error" && (guess < 1 || guess > 10);
        if (either && actual.refusal == "std::out_of_range") continue;

        first = "With secret " + std::to_string(script.secret) + ", after guessing " + played +
                (script.beside ? ", with other games made in between" : "") + "\n  expected " +
                shown(expected) + "\n  but got  " + shown(actual);
    }
    return first;
}

bool draws_rightly(Judges judges, const std::vector<Range>& asked) {
    if (judges == Judges::Bounds) return !asked.empty() && asked.front() == Range{1, 10};
    if (judges == Judges::Draws) return asked.size() == 1;
    // A game that draws late need not have drawn, if it refused every guess.
    return judges != Judges::Everything || asked.empty() || asked == std::vector{Range{1, 10}};
}

std::optional<std::string> mistake_in(const Script& script, Wording wording = Wording::Exact) {
    Spy spy{script.secret};
    auto wrong = wrong_answer(script, spy, wording);
    if (wrong && !has_new_thing(script, wording)) return wrong;
    if (draws_rightly(script.judges, spy.asked)) return std::nullopt;
    return "One draw, from 1 to 10, is expected. It drew " + testing::PrintToString(spy.asked);
}

/// Plays the games of a step, or `only` one of them. The step after the last has a great many.
Exit try_step(std::size_t step, Wording wording, std::optional<std::size_t> only) {
    auto games = step <= steps().size() ? steps().at(step - 1).games : all_kinds_of_game();
    if (only) {
        games = {games.at(*only)};
        games.front().beside.reset();
    }
    for (std::size_t i = 0; i < games.size(); ++i) {
        if (const auto mistake = mistake_in(games[i], wording)) {
            std::ofstream("failure.txt") << *mistake;
            std::ofstream("failed-game.txt") << i;
            return Exit::Failed;
        }
    }
    return Exit::Passed;
}

Exit write_mistakes() {
    std::ofstream trace("trace.txt");
    for (const Step& step : steps()) {
        for (const Script& script : step.games) trace << mistake_in(script).value_or("") << '\n';
    }
    return Exit::Passed;
}

}  // namespace

void write_step_tasks() {
    std::ofstream tasks("steps.txt");
    for (const Step& step : steps()) tasks << step.task << '\n';
}

Exit play_own_game(const Words& command) {
    if (command[0] == "mistakes") return write_mistakes();
    const Wording wording = command[0] == "loose" ? Wording::Loose : Wording::Exact;
    const auto only = command.size() > 2 ? std::optional(std::stoul(command[2])) : std::nullopt;
    return try_step(std::stoul(command.at(1)), wording, only);
}

void replay_on_own_game(int secret, const std::vector<int>& guesses) {
    Spy spy{secret};
    const Guess game = make_own_game(spy);
    for (const int guess : guesses) game(guess);
}

}  // namespace kata_checker
