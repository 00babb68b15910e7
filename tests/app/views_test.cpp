#include <string>

#include <gmock/gmock.h>

#include "app/views/coach.hpp"
#include "app/views/history_view.hpp"
#include "app/views/number_line.hpp"
#include "app/views/profile_view.hpp"
#include "app/views/stats_view.hpp"
#include "support/samples.hpp"

namespace hilo::app {
namespace {

using testing::HasSubstr;

constexpr terminal::Look in_words{};

constexpr terminal::Look window(int columns) {
    return {.color = false, .plain = false, .columns = columns};
}

store::Statistics sample_statistics() {
    store::Statistics statistics{"Ada", {{25, 12, 3, 8}, {3, 0, 3, 3}}};
    statistics.insights.add(CallOutcome{47, Call::Higher, 61, Result::Win});
    statistics.insights.add(CallOutcome{61, Call::Higher, 50, Result::Loss});
    statistics.insights.add(CallOutcome{50, Call::Lower, 7, Result::Win});
    statistics.insights.wins_by_attempts = {{1, 1}, {3, 2}};
    return statistics;
}

TEST(NumberLine, MarksWhereTheNumberIs) {
    EXPECT_EQ(position_line(window(18), Range(0, 100), 0), "0 ●────────── 100\n");
    EXPECT_EQ(position_line(window(18), Range(0, 100), 50), "0 ─────●───── 100\n");
    EXPECT_EQ(position_line(window(18), Range(0, 100), 100), "0 ──────────● 100\n");
    EXPECT_EQ(position_line(in_words, Range(0, 100), 100),
              "That is very high on a scale of 0 to 100.\n");
}

TEST(NumberLine, MarksWhatIsStillPossible) {
    EXPECT_EQ(possible_line(window(26), Range(1, 10), Range(4, 7)),
              "1 ······━━━━━━━━······ 10\n"
              "         4 to 7\n");
    EXPECT_EQ(possible_line(window(26), Range(1, 1000), Range(999, 1000)),
              "1 ·················━ 1000\n"
              "              999 to 1000\n");
    EXPECT_EQ(possible_line(in_words, Range(1, 10), Range(4, 7)), "Still possible: 4 to 7.\n");
}

TEST(NumberLine, HoldsTheWidestRange) {
    const Range widest(-Range::limit, Range::limit);
    EXPECT_EQ(possible_line(window(40), widest, Range(0, Range::limit)),
              "-1000000000 ·······━━━━━━━━━ 1000000000\n"
              "                0 to 1000000000\n");
}

TEST(Coach, TellsAGoodCallFromALuckyOne) {
    EXPECT_EQ(advice_before_call(47), "higher wins 53%, lower 47%.");
    EXPECT_EQ(verdict_on_call(47, Call::Higher, Result::Win), "a good call at 53%.");
    EXPECT_EQ(verdict_on_call(50, Call::Lower, Result::Loss), "a good call at 50%, but unlucky.");
    EXPECT_EQ(verdict_on_call(47, Call::Lower, Result::Win), "a lucky call at only 47%.");
    EXPECT_EQ(verdict_on_call(0, Call::Lower, Result::Loss), "a poor call at only 0%.");
}

TEST(Coach, SaysWhenAGuessGaveChanceAway) {
    EXPECT_EQ(advice_before_guess(classic.challenge),
              "10 numbers left, best chance 70%. Best guesses: 4 to 7.");
    EXPECT_EQ(verdict_on_guess(classic.challenge, 4), std::nullopt);
    EXPECT_EQ(verdict_on_guess(classic.challenge, 10),
              "10 gave some of your chance away, from 70% to 40%.");
}

TEST(Coach, NeverPassesOffARoundedFigureAsExact) {
    EXPECT_THAT(advice_before_guess(expert.challenge), HasSubstr("chance 51.1%."));
    EXPECT_THAT(advice_before_guess({Range(1, 7), Attempts(2)}),
                HasSubstr("chance 3 in 7 (42.9%)."));
    EXPECT_THAT(advice_before_guess({Range(1, 99999), Attempts(2)}),
                HasSubstr("chance 3 in 99999."));
}

TEST(StatsView, PutsTheGamesSideBySide) {
    EXPECT_EQ(stats_view(window(80), sample_statistics()), R"(Statistics for Ada

Higher or Lower                          Guess the Number
Total Wins:     25                       Total Wins:     3
Total Losses:   12                       Total Losses:   0
Win Percentage: 67.6%                    Win Percentage: 100.0%
Current Streak: 3                        Current Streak: 3
Best Streak:    8                        Best Streak:    3

Skill: 66.7% good calls (2 of 3)         Wins by attempts used
Luck: +0.58 wins (1.42 expected)         1 │■■■■■■■■■■■ 1
Latest: ✓✗✓                              2 │ 0
                                         3 │■■■■■■■■■■■■■■■■■■■■■■ 2
)");
}

TEST(StatsView, InPlainModeHasWordsForEachDrawing) {
    const std::string view = stats_view(in_words, sample_statistics());
    EXPECT_THAT(view, HasSubstr("\nLatest, oldest first: win, loss, win.\n"));
    EXPECT_THAT(view, HasSubstr("\n1 attempt: 1 win\n3 attempts: 2 wins\n"));
}

TEST(StatsView, WithNoRoundsShowsOnlyTotals) {
    const std::string view = stats_view(in_words, {});
    EXPECT_EQ(test::occurrences(view, "Win Percentage: none yet\n"), 2);
    EXPECT_THAT(view, testing::Not(HasSubstr("Skill")));
}

TEST(StatsView, WithAMillionRoundsStillShowsASingleWin) {
    store::Statistics statistics;
    for (int i = 0; i < 1'000'000; ++i) {
        statistics.insights.add(CallOutcome{1, Call::Higher, 2, Result::Win});
    }
    statistics.insights.wins_by_attempts = {{1, 1}, {2, 1'000'000}};

    const std::string view = stats_view(window(40), statistics);
    EXPECT_THAT(view, HasSubstr("Latest: " + test::times(20, "✓") + "\n"));
    EXPECT_THAT(view, HasSubstr("1 │■ 1\n2 │" + test::times(22, "■") + " 1000000\n"));
}

TEST(LeaderboardView, AlignsByDisplayWidthAndFitsTheWindow) {
    const store::Leaderboard board{
        {{"", "Zoë 李", {120, 7, 0, 11}}, {"", "\x1b[2J" + test::times(20, "🎲"), {}}}, {}};
    EXPECT_EQ(leaderboard_view(window(40), board), R"(Leaderboard: Higher or Lower
#  Nickname           Best  Wins  Losses
1  Zoë 李               11   120       7
2  ?[2J🎲🎲🎲🎲🎲🎲…     0     0       0
)");
}

TEST(HistoryView, ShowsEveryRowOfALongHistoryUnderOneHeading) {
    const store::Record record{"2026-12-25T10:16:00Z",
                               store::GuessRound{classic.challenge, 4, {10, 3, 5}, Result::Loss},
                               {}};
    HistoryView view(in_words, store::Game::Guess);
    std::string table;
    for (int i = 0; i < 1200; ++i) table += view.add(record);
    table += view.finish();
    EXPECT_EQ(table,
              "Guess the Number\n"
              "Time (UTC)        Range    Secret  Result  Guesses\n" +
                  test::times(1200, "2026-12-25 10:16  1 to 10       4  loss    10 3 5\n"));
}

}  // namespace
}  // namespace hilo::app
