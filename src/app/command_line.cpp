#include "app/command_line.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <stdexcept>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/clock.hpp"
#include "text/display.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace hilo::app {
namespace {

using std::invalid_argument;
using std::string;

constexpr const char* examples = R"(Examples:
  hilo play --coach                 see the odds before each call
  hilo guess --level tricky         1 to 100 in six attempts
  hilo play --seed 42               the same numbers as your friends
  hilo bank --date yesterday        the numbers of a day that you missed
  hilo history --format csv         every round, for a spreadsheet
  hilo profiles rename Ada Lady     also: create NAME, delete NAME
  hilo profiles restore Ada         undo a delete
)";

/// Decimal only: CLI11's own conversion reads 010 as 8, and -1 as 2^64 - 1.
template <typename Integer>
Integer number_for(std::string_view option, std::string_view value, Integer min, Integer max) {
    if (const auto number = text::parse_integer(text::trim(value), min, max)) return *number;
    throw invalid_argument(
        fmt::format("{} needs a whole number from {} to {}, not \"{}\"", option, min, max, value));
}

games::Date date_for(std::string_view value) {
    if (text::fold(value) == "yesterday") return today() - std::chrono::days(1);
    if (const auto date = games::date_from_text(text::trim(value))) return *date;
    throw invalid_argument(
        fmt::format(R"(--date needs a day such as 2026-12-24, or "yesterday", not "{}")", value));
}

/// Two things that CLI11 would misread.
void prepare(std::vector<string>& arguments) {
    std::string_view previous;
    for (string& argument : arguments) {
        if (argument == "--") break;
        // It would take the word after "--seed=" for the missing value.
        if (argument.starts_with("--") && argument.find('=') == argument.size() - 1) {
            throw invalid_argument(argument + " needs a value");
        }
        // It takes "++" to end a command. Names are trimmed, so a space keeps it a name.
        if (argument == "++" && previous != "--data-dir") argument += ' ';
        previous = argument;
    }
}

/// Commands first. CLI11's own help has them last, and shows its rules among the options.
string help_of(const CLI::App& app) {
    string help =
        "Number games for the terminal. With no command, hilo shows its menu.\n\n"
        "Usage: hilo [COMMAND] [OPTIONS]\n\nCommands:\n";
    const auto add_row = [&](const string& name, const string& meaning) {
        help += fmt::format("  {:<20}{}\n", name, meaning);
    };
    for (const CLI::App* command : app.get_subcommands({})) {
        add_row(command->get_name(), command->get_description());
    }
    string group;
    for (const CLI::Option* option : app.get_options()) {
        if (option->get_group() != group) help += '\n' + option->get_group() + ":\n";
        group = option->get_group();
        add_row(option->get_name() + ' ' + option->get_option_text(), option->get_description());
    }
    return help + '\n' + examples;
}

/// Every option belongs to the root, because options may come before their command.
class CommandLine {
public:
    CommandLine() {
        app_.require_subcommand(0, 1)->fallthrough()->allow_windows_style_options(false);
        app_.set_help_flag();
        for (const Game* game : all_games()) {
            add_command(app_, game->command, game->title, Command::Play);
        }
        add_command(app_, "today", "everyone's daily run, ranked", Command::Today);
        add_command(app_, "stats", "wins, streaks, skill and luck", Command::Stats);
        add_command(app_, "history", "past rounds, oldest first", Command::History);
        add_profiles();
        add_command(app_, "help", "show this help", Command::PrintText);
        add_options();
    }

    Request parse(std::vector<string> arguments) {
        prepare(arguments);
        std::ranges::reverse(arguments);
        std::optional<string> mistake;
        try {
            app_.parse(arguments);
        } catch (const std::exception& error) {
            mistake = error.what();
        }
        // These two are answered whatever else is wrong.
        if (has("--help") || command_name_ == "help") {
            return {Command::PrintText, help_of(app_)};
        }
        if (has("--version")) return {Command::PrintText, "hilo " HILO_VERSION "\n"};
        if (mistake) throw invalid_argument(*mistake);
        finish();
        return request_;
    }

private:
    void add_options() {
        app_.option_defaults()->take_last()->disable_flag_override();
        add_play_options();
        add_report_options();
        begin_group("For profiles delete", {"delete"});
        app_.add_flag("--yes", request_.confirmed, "do not ask first");

        app_.option_defaults()->group("For every command");
        add_value("--profile", "NAME", "use this profile instead of the default",
                  [this](const string& name) { request_.profile = name; });
        add_value("--data-dir", "DIR", "keep profiles in this folder",
                  [this](const string& folder) {
                      if (folder.empty()) throw invalid_argument("--data-dir needs a folder");
                      request_.data_dir = folder;
                  });
        add_choice("--color", "auto, always or never", request_.preferences.color,
                   {{"auto", std::nullopt}, {"always", true}, {"never", false}});
        app_.add_flag("--plain", request_.preferences.plain, "words instead of drawings");
        app_.add_flag("-h,--help")->description("show this help (or -h)");
        app_.add_flag("--version")->description("show the version");
    }

    void add_play_options() {
        std::set<string> playing{"hilo"};
        for (const Game* game : all_games()) playing.insert(game->command);
        games::PlayOptions& play = request_.play;
        begin_group("For the games and the menu", playing);
        app_.add_flag("--coach", play.coach, "start with the coach on");
        app_.add_flag("--practice", play.practice, "play from zero; nothing is read or saved");
        add_value("--seed", "N", "repeatable numbers (practice, unless --save)",
                  [&](const string& n) {
                      play.seed = number_for<std::uint64_t>("--seed", n, 0, UINT64_MAX);
                  });
        add_value("--numbers", "N,N,...", "draw these first (practice, unless --save)",
                  [this](const string& list) { number_lists_.push_back(list); });
        app_.add_flag("--save", save_, "keep the results of --seed or --numbers")
            ->excludes("--practice");

        for (const Game* game : all_games()) {
            begin_group("For " + game->command, {game->command});
            for (const games::Option& option : game->options) {
                std::optional<int>& setting = play.settings[option.name];
                if (const auto* range = std::get_if<Range>(&option.accepts)) {
                    add_value(option.name, "N", option.help, [&, range](const string& n) {
                        setting = number_for(option.name, n, range->min(), range->max());
                    });
                } else {
                    add_choice(option.name, option.help, setting,
                               std::get<games::Words>(option.accepts));
                }
            }
        }
    }

    void add_report_options() {
        std::map<string, const Game*> games;
        string names;
        for (const Game* game : all_games()) {
            games.emplace(game->format.name, game);
            names += fmt::format("{}{}", names.empty() ? "" : ", ", game->format.name);
        }
        begin_group("For " + daily_game().command + " and today", {daily_game().command, "today"});
        add_value("--date", "YYYY-MM-DD", "or \"yesterday\": that day's replay, or its table",
                  [this](const string& day) { request_.play.date = date_for(day); })
            ->excludes("--seed", "--numbers", "--save");
        begin_group("For history", {"history"});
        add_choice("--game", names, request_.game, games);
        add_value("--last", "N", "each game's latest N rounds (a table has 20 by default)",
                  [this](const string& n) {
                      request_.last = number_for<std::size_t>("--last", n, 1, SIZE_MAX);
                  });
        app_.add_flag("--all")
            ->description("every round, as csv and jsonl have by default")
            ->excludes("--last");
        add_choice("--format", "table, csv or jsonl", request_.format,
                   {{"table", Format::Table}, {"csv", Format::Csv}, {"jsonl", Format::JsonLines}});
        begin_group("For today, stats and profiles", {"today", "stats", "profiles"});
        app_.add_flag("--json", request_.json, "print JSON");
    }

    void add_profiles() {
        const auto name = [this](const string& word) { named_profile_ = word; };
        const auto nickname = [this](const string& word) {
            request_.nickname = store::Nickname::parse(word);
            if (!request_.nickname) throw invalid_argument(store::Nickname::rule);
        };
        CLI::App& list = add_command(app_, "profiles", "the leaderboard", Command::Profiles);
        CLI::App& create = add_command(list, "create", "", Command::Create);
        create.add_option_function<string>("NAME", nickname)->required();
        CLI::App& rename = add_command(list, "rename", "", Command::Rename);
        rename.add_option_function<string>("OLD", name)->required();
        rename.add_option_function<string>("NEW", nickname)->required();
        CLI::App& remove = add_command(list, "delete", "", Command::Delete);
        remove.add_option_function<string>("NAME", name)->required();
        CLI::App& restore = add_command(list, "restore", "", Command::Restore);
        restore.add_option_function<string>("NAME", name)->required();
    }

    /// What depends on several arguments at once.
    void finish() {
        for (const CLI::Option* option : app_.parse_order()) {
            const auto group = commands_of_group_.find(option->get_group());
            if (group == commands_of_group_.end() || group->second.contains(command_name_)) {
                continue;
            }
            throw invalid_argument('"' + command_name_ + "\" does not take " + option->get_name());
        }
        if (named_profile_) request_.profile = named_profile_;
        if (request_.format == Format::Table && !has("--all") && !has("--last")) request_.last = 20;

        for (const Game* game : all_games()) {
            if (game->command == command_name_) request_.game = game;
        }
        games::PlayOptions& play = request_.play;
        const Range range = game_or_main(request_.game).range(play.settings);
        for (const string& list : number_lists_) {
            play.numbers.clear();
            for (const std::string_view item : text::split(list, ',')) {
                play.numbers.push_back(number_for("--numbers", item, range.min(), range.max()));
            }
        }
        if (request_.command == Command::Play && play.date && *play.date >= today()) {
            throw invalid_argument("--date replays a day before today, which is " +
                                   games::date_as_text(today()));
        }
        if ((play.repeatable() && !save_) || play.date) play.practice = true;
    }

    [[nodiscard]] bool has(const string& name) const { return app_.count(name) > 0; }

    CLI::App& add_command(CLI::App& parent, const string& name, const string& help,
                          Command command) {
        const auto choose = [this, name, command](std::size_t) {
            command_name_ = name;
            request_.command = command;
        };
        return *parent.add_subcommand(name, help)->preparse_callback(choose);
    }

    /// The options that follow are for these commands only.
    void begin_group(const string& heading, const std::set<string>& commands) {
        app_.option_defaults()->group(heading);
        commands_of_group_[heading] = commands;
    }

    CLI::Option* add_value(const string& name, const string& shown_as, const string& help,
                           const std::function<void(const string&)>& take) {
        // Of a repeated option the last value holds, but each must be right.
        return app_.add_option(name)
            ->description(help)
            ->each(take)
            ->type_name("value")
            ->option_text(shown_as);
    }

    template <typename Value>
    void add_choice(const string& name, const string& help, Value& chosen,
                    const std::map<string, Value>& choices) {
        std::vector<string> words;
        words.reserve(choices.size());
        for (const auto& [word, value] : choices) words.push_back(word);
        add_value(name, "WORD", help, [&chosen, choices](const string& word) {
            chosen = choices.at(word);
        })->transform(CLI::IsMember(words, CLI::ignore_case));
    }

    /// It has no name, which some versions of CLI11 would put before their errors.
    CLI::App app_;
    Request request_;
    string command_name_ = "hilo";
    /// The one to rename, delete or restore, whatever --profile says.
    std::optional<string> named_profile_;
    /// Read last, once the game's range is known.
    std::vector<string> number_lists_;
    bool save_ = false;
    std::map<string, std::set<string>> commands_of_group_;
};

}  // namespace

Request parse_command_line(std::vector<string> arguments) {
    return CommandLine().parse(std::move(arguments));
}

}  // namespace hilo::app
