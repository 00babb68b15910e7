#include "app/arguments.hpp"

#include <array>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

namespace hilo::app {
namespace {

struct Option {
    std::string_view heading;
    std::string_view name;
    /// Empty for a flag.
    std::string_view value;
    std::string_view help;
};

constexpr std::array known_options{
    Option{"For the games and the menu", "--coach", "", "start with the coach on"},
    Option{"", "--practice", "", "play from zero; nothing is read or saved"},
    Option{"", "--seed", "N", "repeatable numbers (practice, unless --save)"},
    Option{"", "--numbers", "N,N,...", "draw these first (practice, unless --save)"},
    Option{"", "--save", "", "keep the results of --seed or --numbers"},
    Option{"For guess", "--level", "LEVEL", "classic (1-10), tricky (1-100) or expert (1-1000)"},
    Option{"", "--min", "N", "the lowest number"},
    Option{"", "--max", "N", "the highest number"},
    Option{"", "--attempts", "N", "guesses in a game, 1 to 64"},
    Option{"For history", "--game", "GAME", "higher-lower or guess"},
    Option{"", "--last", "N", "the latest N rounds (20 by default)"},
    Option{"", "--all", "", "every round"},
    Option{"", "--format", "FORMAT", "table, csv or jsonl"},
    Option{"For stats and profiles", "--json", "", "print JSON"},
    Option{"", "--yes", "", "delete a profile without asking"},
    Option{"For every command", "--profile", "NAME", "use this profile instead of the default"},
    Option{"", "--data-dir", "DIR", "keep profiles in this folder"},
    Option{"", "--color", "WHEN", "auto, always or never"},
    Option{"", "--plain", "", "words instead of drawings, for screen readers"},
    Option{"", "--help", "", "show this help (also -h)"},
    Option{"", "--version", "", "show the version"},
};

constexpr const char* commands_help = R"(hilo: two number games for the terminal

Usage:
  hilo                           the main menu
  hilo play                      Higher or Lower
  hilo guess                     Guess the Number
  hilo stats                     wins, streaks, skill and luck
  hilo history                   past rounds, oldest first
  hilo profiles                  the leaderboard
  hilo profiles create NAME      add a profile
  hilo profiles rename OLD NEW   change a nickname
  hilo profiles delete NAME      delete a profile and its history
)";

constexpr const char* examples_help = R"(
Examples:
  hilo play --coach                 see the odds before each call
  hilo guess --level tricky         1 to 100 in six attempts
  hilo play --seed 42               the same numbers as your friends
  hilo history --all --format csv   every round, for a spreadsheet
)";

/// CLI11 would take "--coach=no" for "--coach", and give "--seed=" the word after it.
void refuse_misplaced_equals_sign(std::string_view argument) {
    for (const Option& option : known_options) {
        const std::string name(option.name);
        if (!argument.starts_with(name + '=')) continue;
        if (option.value.empty()) throw UsageError(name + " takes no value.");
        if (argument == name + '=') throw UsageError(name + " needs a value.");
    }
}

}  // namespace

Arguments::Arguments(const std::vector<std::string>& arguments) {
    // CLI11 only splits here. Its conversions would read 010 as 8, and -1 as 2^64 - 1.
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    for (const Option& option : known_options) {
        const std::string name(option.name);
        if (option.value.empty()) {
            parser.add_flag(name == "--help" ? "-h,--help" : name);
        } else {
            parser.add_option(name)->take_last();
        }
    }
    for (const std::string& argument : arguments) {
        if (argument == "--") break;
        refuse_misplaced_equals_sign(argument);
    }
    try {
        parser.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError&) {  // with extras allowed, only the last option can fail
        throw UsageError(arguments.back() + " needs a value.");
    }

    for (const CLI::Option* option : parser.parse_order()) {
        options_[option->get_name()] = option->results().back();
    }
    bool only_words = false;
    for (const std::string& word : parser.remaining()) {
        if (only_words || !word.starts_with('-')) {
            words_.push_back(word);
        } else if (word == "--") {
            only_words = true;
        } else {
            throw UsageError(fmt::format("There is no option \"{}\".", word));
        }
    }
}

std::optional<std::string> Arguments::take_word() {
    if (words_.empty()) return std::nullopt;
    std::string word = words_.front();
    words_.erase(words_.begin());
    return word;
}

std::optional<std::string> Arguments::take_value(std::string_view option) {
    const auto found = options_.find(option);
    if (found == options_.end()) return std::nullopt;
    return options_.extract(found).mapped();
}

void Arguments::require_none_left(const std::string& command) const {
    if (!words_.empty()) {
        throw UsageError(fmt::format(R"("{}" does not take "{}".)", command, words_.front()));
    }
    if (!options_.empty()) {
        throw UsageError(fmt::format("\"{}\" does not take {}.", command, options_.begin()->first));
    }
}

std::string help_text() {
    std::string text = commands_help;
    for (const auto& [heading, name, value, help] : known_options) {
        if (!heading.empty()) text += fmt::format("\n{}:\n", heading);
        text += fmt::format("  {:<20}{}\n", fmt::format("{} {}", name, value), help);
    }
    return text + examples_help;
}

}  // namespace hilo::app
