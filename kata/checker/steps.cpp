// How far the learner's game has come, whatever their tests say.
#include <fstream>
#include <locale>
#include <stdexcept>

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

/// A step looks only at what is new in it, so that a flaw in an earlier one does not cost it too.
enum class Looks { AtAnswers, AtRange, AtDraws, AtEverything };

/// Loose wording may differ from the rules' in case, spaces and punctuation.
enum class Wording { Exact, Loose };

struct Script {
    int secret;
    /// These come first, and need only be accepted or refused. They leave 10 to its own step.
    std::vector<int> lead_up;
    std::vector<int> guesses;
    Looks looks = Looks::AtAnswers;
    /// Whether a second game is made and lost before each guess.
    bool beside_another = false;

    [[nodiscard]] bool judges(Looks part) const {
        return looks == part || looks == Looks::AtEverything;
    }
};

struct Step {
    std::string task;
    std::vector<Script> games;
};

std::vector<Step> steps() {
    return {
        {"a dummy: guesses of 0 and 11 are refused.", {{5, {}, {0, 11}}}},
        {"a stub: secret 5, and a guess of 5 wins.", {{5, {}, {5}}}},
        {"a stub: secret 5, and 10 gets \"The number is lower than 10.\"", {{5, {}, {10}}}},
        {"a stub: secret 5, and 10, 3, 5 get two hints, then win.", {{5, {9}, {3, 5}}}},
        {"a stub: secret 4, and 10, 3, 5 lose.", {{4, {9, 3}, {5}}}},
        {"a stub: a guess after a win is refused, and so is one after a loss.",
         {{4, {4}, {4}}, {4, {9, 3, 5}, {4}}}},
        {"a stub: secret 1, 11 is refused, and 10, 3, 1 still win.", {{1, {11, 9, 3}, {1}}}},
        {"a spy: the game asks for a number from 1 to 10.", {{5, {}, {5}, Looks::AtRange}}},
        {"a mock: a game played to a loss draws exactly once.",
         {{4, {}, {10, 3, 5}, Looks::AtDraws}}},
    };
}

std::vector<Script> all_kinds_of_game() {
    std::vector<Script> games{{5, {}, {10, 3, 5}, Looks::AtEverything, true}};
    // Valid guesses first, so that a counterexample has a refused one only if it needs one.
    const std::vector<int> guesses{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, -1};
    for (int secret = 1; secret <= 10; ++secret) {
        for (const int a : guesses) {
            for (const int b : guesses) {
                games.push_back({secret, {}, {a, b, secret, a, b}, Looks::AtEverything});
                games.push_back({secret, {}, {a, b, a, b, secret, secret}, Looks::AtEverything});
            }
        }
    }
    return games;
}

std::string without_style(const std::string& text) {
    const std::locale& ascii = std::locale::classic();
    std::string gist;
    for (const char letter : text) {
        if (std::isalnum(letter, ascii)) gist += std::tolower(letter, ascii);
    }
    return gist;
}

std::string answer(const Guess& game, int guess, Wording wording = Wording::Exact) {
    try {
        std::string text = wording == Wording::Exact ? game(guess) : without_style(game(guess));
        for (auto at = text.find('\n'); at != std::string::npos; at = text.find('\n')) {
            text.replace(at, 1, "\\n");
        }
        return '"' + text + '"';
    } catch (const std::out_of_range&) {
        return "std::out_of_range";
    } catch (const std::logic_error&) {
        return "std::logic_error";
    } catch (...) {
        return "another exception";
    }
}

void lose_another_game() {
    Spy spy{9};
    const Guess other = make_own_game(spy);
    for (const int guess : {1, 2, 3}) answer(other, guess);
}

bool is_refusal(const std::string& answer) {
    return !answer.starts_with('"');
}

std::optional<std::string> wrong_answer(const Script& script, Spy& spy, Wording wording) {
    Spy twin{script.secret};
    const Guess correct = std::bind_front(&ReferenceGame::guess_number, ReferenceGame{twin, {}});
    const Guess game = make_own_game(spy);
    std::vector<int> guesses = script.lead_up;
    guesses.insert(guesses.end(), script.guesses.begin(), script.guesses.end());
    std::string played;
    for (std::size_t turn = 0; turn < guesses.size(); ++turn) {
        const int guess = guesses[turn];
        if (script.beside_another) lose_another_game();
        played += (played.empty() ? "" : ", ") + std::to_string(guess);
        const std::string expected = answer(correct, guess, wording);
        const std::string actual = answer(game, guess, wording);
        if (actual == expected || !script.judges(Looks::AtAnswers)) continue;
        if (turn < script.lead_up.size() && is_refusal(actual) == is_refusal(expected)) continue;
        // A guess out of range after the end breaks two rules, and either may refuse it.
        const bool either = expected == "std::logic_error" && (guess < 1 || guess > 10);
        if (either && actual == "std::out_of_range") continue;

        std::string explanation = "With secret " + std::to_string(script.secret);
        explanation.append(", after guessing ").append(played);
        explanation.append("\n  expected ").append(expected).append("\n  but got  ").append(actual);
        return explanation;
    }
    return std::nullopt;
}

std::optional<std::string> wrong_range(const Spy& spy) {
    const std::string expected = "A draw from 1 to 10 is expected, but it ";
    if (spy.asked.empty()) return expected + "made none.";
    for (const Range range : spy.asked) {
        if (range == Range{1, 10}) continue;
        return expected + "asked for " + std::to_string(range.min) + " to " +
               std::to_string(range.max) + ".";
    }
    return std::nullopt;
}

std::optional<std::string> mistake_in(const Script& script, Wording wording = Wording::Exact) {
    Spy spy{script.secret};
    if (auto wrong = wrong_answer(script, spy, wording)) return wrong;
    if (auto wrong = wrong_range(spy); wrong && script.judges(Looks::AtRange)) return wrong;
    if (!script.judges(Looks::AtDraws) || spy.asked.size() == 1) return std::nullopt;
    return "One draw is expected in a game, but it made " + std::to_string(spy.asked.size()) + ".";
}

/// Plays the games of a step, or `only` one of them. The step after the last has a great many.
Exit try_step(std::size_t step, Wording wording, std::optional<std::size_t> only) {
    auto games = step <= steps().size() ? steps().at(step - 1).games : all_kinds_of_game();
    if (only) {
        games = {games.at(*only)};
        games.front().beside_another = false;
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

/// A game is lost once a miss gets an answer that a new game does not give it, however late.
Exit try_to_lose() {
    for (int tries = 0; tries < 9; ++tries) {  // with chance of its own, a game may be won instead
        Spy spy{1};
        const Guess game = make_own_game(spy);
        for (int miss = 9; miss >= 2; --miss) {
            const std::string actual = answer(game, miss, Wording::Loose);
            if (miss >= 8 && is_refusal(actual)) break;  // it took the first miss for a win
            if (actual != answer(make_own_game(spy), miss, Wording::Loose)) return Exit::Passed;
        }
    }
    std::ofstream("failure.txt") << "With secret 1, after guessing 9, 8, 7 and so on\n"
                                    "  expected a loss at the third miss, but there was none";
    return Exit::Failed;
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
    if (command[0] == "loss") return try_to_lose();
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
