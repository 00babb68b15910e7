// The game's description: its record, and the history table and statistics made from records.
#include <fmt/format.h>

#include "games/higher_lower/higher_lower.hpp"
#include "games/shared_views.hpp"

namespace hilo::games::higher_lower {
namespace {

constexpr std::string_view previous_key = "previous";
constexpr std::string_view next_key = "next";
constexpr std::string_view call_key = "guess";

Call call_named(const std::string& name) {
    if (name == name_of(Call::Higher)) return Call::Higher;
    if (name == name_of(Call::Lower)) return Call::Lower;
    throw store::Malformed(fmt::format(R"("{}" is neither "higher" nor "lower")", call_key));
}

std::vector<ui::Table::Cell> history_row(const store::Record& record) {
    const auto [previous, call, next, result] = outcome_in(record);
    return {{std::to_string(previous)},
            {name_of(call)},
            {std::to_string(next)},
            result_cell(result),
            {std::to_string(record.tally.streak)}};
}

class SkillAndLuck final : public Statistics {
public:
    void add(const store::Record& record) override {
        const auto [previous, call, next, result] = outcome_in(record);
        ++calls_;
        if (result == Result::Win) ++wins_;
        if (is_good_call(previous, call)) ++good_calls_;
        expected_hundredths_ += chance_of_call(previous, call).wins;  // out of 100
        latest_.push_back(result);
        if (latest_.size() > latest_shown) latest_.erase(latest_.begin());
    }

    [[nodiscard]] std::string view(const ui::Style& style) const override {
        if (calls_ == 0) return "";
        return fmt::format("Skill: {} good calls ({} of {})\n", percentage(good_calls_, calls_),
                           good_calls_, calls_) +
               fmt::format("Luck: {:+.2f} wins ({:.2f} expected)\n", luck(), expected_wins()) +
               (style.plain ? "Latest, oldest first: " : "Latest: ") +
               results_strip(style, latest_) + '\n';
    }

    [[nodiscard]] Figures figures() const override {
        return {{"recordedRounds", calls_},
                {"bestCalls", good_calls_},
                {"expectedWins", expected_wins()},
                {"luck", luck()}};
    }

private:
    static constexpr std::size_t latest_shown = 20;

    [[nodiscard]] double expected_wins() const {
        return static_cast<double>(expected_hundredths_) / 100;
    }
    [[nodiscard]] double luck() const {
        return static_cast<double>(wins_ * 100 - expected_hundredths_) / 100;
    }

    std::int64_t calls_ = 0;
    std::int64_t wins_ = 0;
    std::int64_t good_calls_ = 0;
    /// The sum of the calls' chances, in hundredths so that it is exact.
    std::int64_t expected_hundredths_ = 0;
    std::vector<Result> latest_;
};

}  // namespace

std::string name_of(Call call) {
    return call == Call::Higher ? "higher" : "lower";
}

store::Fields fields_of(const CallOutcome& outcome) {
    return {{previous_key, outcome.previous},
            {next_key, outcome.next},
            {call_key, name_of(outcome.call)}};
}

CallOutcome outcome_in(const store::Record& record) {
    return {record.number(previous_key, HigherOrLowerGame::range),
            call_named(record.word(call_key)), record.number(next_key, HigherOrLowerGame::range),
            record.result};
}

const Game& game() {
    using enum ui::Table::Align;
    static const store::RecordFormat format{
        .name = "higher-lower",
        .keys = {previous_key, next_key, call_key},
        .check = [](const store::Record& record) { std::ignore = outcome_in(record); },
        .totals = store::RecordFormat::Totals::InProfile};
    static const Game description{
        .title = "Higher or Lower",
        .command = "play",
        .json_key = "higherLower",
        .rules =
            "Call whether the next number, from 0 to 100, is higher or lower than the current one. "
            "It is never the same. A right call adds to your streak, and a wrong one ends it.",
        .range = [](const Settings&) { return HigherOrLowerGame::range; },
        .make_screen = make_screen,
        .format = format,
        .make_statistics = [](Date) { return std::make_unique<SkillAndLuck>(); },
        .history_columns =
            {{"Number", Right}, {"Call"}, {"Next", Right}, {"Result"}, {"Streak", Right}},
        .history_row = history_row};
    return description;
}

}  // namespace hilo::games::higher_lower
