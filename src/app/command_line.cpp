#include "app/command_line.hpp"

#include <limits>
#include <utility>

#include <fmt/ranges.h>

#include <hilo/higher_or_lower_game.hpp>

#include "text/characters.hpp"
#include "text/numbers.hpp"
#include "text/split.hpp"

namespace hilo::app {
namespace {

using store::Game;

template <typename Integer>
Integer number_for(std::string_view option, std::string_view value, Integer min, Integer max) {
    if (const auto number = text::parse_integer(text::trim(value), min, max)) return *number;
    throw UsageError(
        fmt::format("{} needs a whole number from {} to {}, not \"{}\".", option, min, max, value));
}

template <typename Integer>
std::optional<Integer> take_number(Arguments& arguments, std::string_view option, Integer min,
                                   Integer max = std::numeric_limits<Integer>::max()) {
    const auto value = arguments.take_value(option);
    if (!value) return std::nullopt;
    return number_for(option, *value, min, max);
}

/// The position of the option's value in `names`, which are in the order of `Choice`'s values.
template <typename Choice>
std::optional<Choice> take_choice(Arguments& arguments, std::string_view option,
                                  const std::vector<std::string_view>& names) {
    const auto value = arguments.take_value(option);
    if (!value) return std::nullopt;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == text::fold(*value)) return static_cast<Choice>(i);
    }
    throw UsageError(
        fmt::format("{} needs one of {}, not \"{}\".", option, fmt::join(names, ", "), *value));
}

Difficulty take_difficulty(Arguments& arguments) {
    std::vector<std::string_view> names;
    names.reserve(levels.size());
    for (const Level& level : levels) names.push_back(level.name);
    const auto level = take_choice<std::size_t>(arguments, "--level", names).value_or(0);

    const auto [range, attempts] = levels.at(level).challenge;
    const int min =
        take_number(arguments, "--min", -Range::limit, Range::limit).value_or(range.min());
    const int max =
        take_number(arguments, "--max", -Range::limit, Range::limit).value_or(range.max());
    if (min >= max) throw UsageError(fmt::format("--min ({}) must be below --max ({}).", min, max));
    const auto count = take_number(arguments, "--attempts", 1, Attempts::limit);
    return {level, {Range(min, max), count ? Attempts(*count) : attempts}};
}

std::vector<int> take_script(Arguments& arguments, Range range) {
    const auto list = arguments.take_value("--numbers");
    if (!list) return {};
    std::vector<int> numbers;
    for (const std::string_view item : text::split(*list, ',')) {
        numbers.push_back(number_for("--numbers", item, range.min(), range.max()));
    }
    return numbers;
}

Play take_play(Arguments& arguments, std::optional<Game> game) {
    Play play{.game = game, .coach = arguments.take_flag("--coach")};
    if (game == Game::Guess) play.difficulty = take_difficulty(arguments);
    play.seed = take_number<std::uint64_t>(arguments, "--seed", 0);
    play.numbers = take_script(arguments, game == Game::Guess ? play.difficulty.challenge.range
                                                              : HigherOrLowerGame::range);

    const bool practice = arguments.take_flag("--practice");
    const bool save = arguments.take_flag("--save");
    if (practice && save) throw UsageError("Choose --practice or --save, not both.");
    play.practice = practice || (play.repeatable() && !save);
    return play;
}

ShowHistory take_history(Arguments& arguments) {
    using Format = ShowHistory::Format;
    const auto last = take_number<std::size_t>(arguments, "--last", 1);
    const bool all = arguments.take_flag("--all");
    if (last && all) throw UsageError("Choose --last or --all, not both.");
    return {.game = take_choice<Game>(arguments, "--game", {"higher-lower", "guess"}),
            .last = all ? std::nullopt : std::optional(last.value_or(20)),
            .format = take_choice<Format>(arguments, "--format", {"table", "csv", "jsonl"})
                          .value_or(Format::Table)};
}

Command take_profile_command(Arguments& arguments, std::string& title) {
    const auto action = arguments.take_word();
    if (!action) return ListProfiles{arguments.take_flag("--json")};
    title += " " + *action;

    const auto take_name = [&] {
        if (auto name = arguments.take_word()) return *name;
        throw UsageError(fmt::format("\"{}\" is missing a name.", title));
    };
    const auto take_nickname = [&] {
        if (auto nickname = store::Nickname::parse(take_name())) return *nickname;
        throw UsageError(store::Nickname::rule);
    };
    if (action == "create") return CreateProfile{take_nickname()};
    if (action == "rename") return RenameProfile{take_name(), take_nickname()};
    if (action == "delete") return DeleteProfile{take_name(), arguments.take_flag("--yes")};
    throw UsageError(
        fmt::format(R"("profiles" takes create, rename or delete, not "{}".)", *action));
}

/// Adds the command's words to `title`.
Command take_command(Arguments& arguments, std::string& title) {
    const auto word = arguments.take_word();
    if (!word) return take_play(arguments, std::nullopt);
    title += " " + *word;

    if (word == "play") return take_play(arguments, Game::HigherLower);
    if (word == "guess") return take_play(arguments, Game::Guess);
    if (word == "stats") return ShowStats{arguments.take_flag("--json")};
    if (word == "history") return take_history(arguments);
    if (word == "profiles") return take_profile_command(arguments, title);
    throw UsageError(fmt::format(
        "There is no command \"{}\". There are play, guess, stats, history and profiles.", *word));
}

}  // namespace

Invocation parse_command_line(const std::vector<std::string>& words) {
    Arguments arguments(words);
    if (arguments.take_flag("--help")) return {PrintText{help_text()}};
    if (arguments.take_flag("--version")) return {PrintText{"hilo " HILO_VERSION "\n"}};

    using terminal::ColorChoice;
    std::string title = "hilo";
    Invocation invocation{
        take_command(arguments, title),
        {arguments.take_value("--data-dir"), arguments.take_value("--profile")},
        {take_choice<ColorChoice>(arguments, "--color", {"auto", "always", "never"})
             .value_or(ColorChoice::Auto),
         arguments.take_flag("--plain")}};
    if (invocation.profile.data_dir == "") throw UsageError("--data-dir needs a folder.");
    arguments.require_none_left(title);
    return invocation;
}

}  // namespace hilo::app
