#include "games/bank/records.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include <fmt/format.h>

#include "games/bank/unfinished.hpp"

namespace hilo::games::bank {
namespace {

constexpr std::string_view numbers_key = "numbers";
constexpr std::string_view moves_key = "moves";
constexpr std::string_view score_key = "score";
constexpr std::string_view par_key = "par";
// Dates are numbers like 20261225, or 0 for none.
constexpr std::string_view daily_key = "daily";
constexpr std::string_view last_daily_key = "lastDaily";
constexpr std::string_view day_streak_key = "dayStreak";

constexpr Range possible_points(0, BankPosition{0, BankItGame::turns, 0}.pot());

const std::vector<int>& numbers_in(const store::Record& record) {
    constexpr int count = BankItGame::turns + 1;
    return record.numbers(numbers_key, HigherOrLowerGame::range, Range(count, count));
}

std::optional<Date> date_in(const store::Record& record, std::string_view key) {
    const int number = record.number(key, Range(0, 9999'12'31));
    const auto date = date_from_number(number);
    if (number != 0 && !date) throw store::Malformed(fmt::format("\"{}\" is not a date", key));
    return date;
}

DayStreak day_streak_in(const store::Record& record) {
    const int days = record.number(day_streak_key, Range(0, Range::limit));
    const auto last = date_in(record, last_daily_key);
    return last ? DayStreak{*last, days} : DayStreak{};
}

void check(const store::Record& record) {
    const std::string& moves = record.word(moves_key);
    if (moves.size() != BankItGame::turns || !are_moves(moves)) {
        throw store::Malformed(fmt::format("\"{}\" is not 20 letters of HLB", moves_key));
    }
    numbers_in(record);
    for (const auto key : {score_key, par_key}) std::ignore = record.number(key, possible_points);
    date_in(record, daily_key);
    day_streak_in(record);
}

/// Of the days before the latest runs, we know only the day streak that each run was recorded with.
/// For each streak this trusts the oldest record alone. The days that a later record claims are
/// among the latest runs, so their own dates say whether they were played.
void add_earlier_days(PlayedDays& played, const std::deque<DayStreak>& oldest_first) {
    std::set<Date> last_days_seen;
    for (const DayStreak streak : oldest_first) {
        const Date day_before = streak.last - std::chrono::days(streak.days);
        const auto seen = last_days_seen.upper_bound(day_before);
        const bool has_older_record = seen != last_days_seen.end() && *seen <= streak.last;
        if (!has_older_record) played.add(streak);
        last_days_seen.insert(streak.last);
    }
}

void set_field(store::Record& record, std::string_view wanted, int number) {
    for (auto& [key, value] : record.fields) {
        if (key == wanted) value = number;
    }
}

/// Two windows share every move but the last, which goes straight into the record.
bool is_same_attempt(const store::Record& a, const store::Record& b) {
    return a.word(moves_key).starts_with(b.word(moves_key).substr(0, BankItGame::turns - 1));
}

/// A date has one daily record. Another attempt, made while saving failed, is an ordinary run.
bool admit(store::Record& record, const store::LookBack& earlier) {
    DayStreak streak;
    earlier([&](const store::Record& previous) {
        streak = day_streak_in(previous);
        return false;
    });
    if (const auto date = date_in(record, daily_key)) {
        Day day = look_up(*date, earlier);
        if (day.record && is_same_attempt(*day.record, record)) return false;
        if (day.played.contains(*date)) set_field(record, daily_key, 0);
        day.played.add({*date, 1});
        streak = day.played.streak_around(*date);
    }
    set_field(record, last_daily_key, streak.days > 0 ? date_as_number(streak.last) : 0);
    set_field(record, day_streak_key, streak.days);
    return true;
}

std::string unfinished_after(const store::Record& record, std::string_view unfinished) {
    const auto date = date_in(record, daily_key);
    return date ? without_run(unfinished, *date) : std::string(unfinished);
}

}  // namespace

const store::RecordFormat& record_format() {
    static const store::RecordFormat format{.name = "bank",
                                            .keys = {numbers_key, moves_key, score_key, par_key,
                                                     daily_key, last_daily_key, day_streak_key},
                                            .check = check,
                                            .admit = admit,
                                            .unfinished_after = unfinished_after};
    return format;
}

store::Fields fields_of(const Run& run, std::optional<Date> daily) {
    return {{numbers_key, run.numbers},
            {moves_key, letters_of(run.turns)},
            {score_key, run.review.score},
            {par_key, run.review.par},
            {daily_key, daily ? date_as_number(*daily) : 0},
            {last_daily_key, 0},
            {day_streak_key, 0}};
}

Run run_in(const store::Record& record) {
    ScriptedGenerator same_numbers(numbers_in(record));
    BankItGame game(same_numbers);
    play_letters(game, record.word(moves_key));
    Run run = run_of(game, date_in(record, daily_key));
    // As they were shown at the time.
    run.review.score = record.number(score_key, possible_points);
    run.review.par = record.number(par_key, possible_points);
    return run;
}

std::optional<Date> daily_date_in(const store::Record& record) {
    return date_in(record, daily_key);
}

std::optional<int> best_score(DailyHost& host) {
    std::optional<int> best;
    const bool was_read = host.look_back([&](const store::Record& record) {
        best = std::max(best.value_or(0), record.number(score_key, possible_points));
        return true;
    });
    return was_read ? best : std::nullopt;
}

bool is_new_best_score(int score, DailyHost& host) {
    int runs = 0;
    int runs_as_good = 0;  // the run itself is one, though another window's may be later
    const bool was_read = host.look_back([&](const store::Record& record) {
        ++runs;
        if (record.number(score_key, possible_points) >= score) ++runs_as_good;
        return runs_as_good <= 1;
    });
    return was_read && runs > 1 && runs_as_good == 1;
}

Day look_up(Date date, const store::LookBack& look_back, std::size_t most_runs) {
    Day day;
    std::deque<DayStreak> recorded_streaks;
    look_back([&](const store::Record& record) {
        const auto daily = daily_date_in(record);
        if (daily) day.played.add({*daily, 1});
        if (daily == date) day.record = record;
        recorded_streaks.push_front(day_streak_in(record));
        return recorded_streaks.size() < most_runs;
    });
    if (recorded_streaks.size() == most_runs) add_earlier_days(day.played, recorded_streaks);
    return day;
}

}  // namespace hilo::games::bank
