#include "games/guess/guess.hpp"

#include <gmock/gmock.h>

#include "records.hpp"
#include "support/styles.hpp"

namespace hilo::games::guess {
namespace {

using test::guess_line;
using test::replaced;
using testing::HasSubstr;

TEST(GuessRecord, IsOneLineOfJsonOrCsv) {
    const store::Record record = test::record_in(guess_line, game());
    EXPECT_EQ(record.fields, fields_of({classic.challenge, 4, {10, 3, 5}}));
    EXPECT_EQ(json_line(record), guess_line + '\n');
    const store::Keys columns = store::all_keys({&game().format});
    EXPECT_EQ(store::csv_header(columns),
              "v,time,min,max,attempts,secret,guesses,result,wins,losses,streak,bestStreak\n");
    EXPECT_EQ(store::csv_line(all_fields(record), columns),
              "1,2026-12-25T10:16:00Z,1,10,3,4,10 3 5,loss,2,1,0,2\n");
}

TEST(GuessRecord, WithAnImpossibleValueIsUnreadable) {
    EXPECT_THAT(test::fault_in(replaced(guess_line, "\"max\":10", "\"max\":0"), game()),
                HasSubstr("\"max\""));
    EXPECT_THAT(test::fault_in(replaced(guess_line, "[10,3,5]", "[]"), game()),
                HasSubstr("\"guesses\""));
}

TEST(GuessCoach, SaysWhenAGuessGaveChanceAway) {
    EXPECT_EQ(advice_before(classic.challenge),
              "10 numbers left, best chance 70%. Best guesses: 4 to 7.");
    EXPECT_EQ(verdict_on(classic.challenge, 4), std::nullopt);
    EXPECT_EQ(verdict_on(classic.challenge, 10),
              "10 gave some of your chance away, from 70% to 40%.");
}

TEST(GuessCoach, NeverPassesOffARoundedFigureAsExact) {
    EXPECT_THAT(advice_before(expert.challenge), HasSubstr("chance 51.1%."));
    EXPECT_THAT(advice_before({Range(1, 7), Attempts(2)}), HasSubstr("chance 3 in 7 (42.9%)."));
    EXPECT_THAT(advice_before({Range(1, 99999), Attempts(2)}), HasSubstr("chance 3 in 99999."));
}

store::Record won(const Level& level, std::size_t attempts) {
    return {{}, fields_of({level.challenge, 4, std::vector(attempts, 4)}), Result::Win};
}

TEST(GuessStatistics, ChartWinsByAttemptsAndShowASingleOneBesideMany) {
    const auto statistics = game().make_statistics({});
    statistics->add(won(classic, 1));
    for (int i = 0; i < 1000; ++i) statistics->add(won(classic, 3));

    EXPECT_THAT(statistics->view(test::window(40)),
                HasSubstr("\n1 │■ 1\n2 │ 0\n3 │" + test::times(22, "■") + " 1000\n"));
    EXPECT_THAT(statistics->view(test::in_words),
                HasSubstr("\n1 attempt: 1 win\n3 attempts: 1000 wins\n"));
}

TEST(GuessStatistics, KeepLevelsApartAndChartTheOnePlayedLast) {
    const auto statistics = game().make_statistics({});
    statistics->add(won(classic, 1));
    statistics->add(test::record_in(guess_line, game()));
    statistics->add(won(tricky, 6));

    EXPECT_EQ(statistics->view(test::in_words), R"(classic: 50.0% won, best play 70.0%
tricky: 100.0% won, best play 63.0%
Wins by attempts used, tricky
6 attempts: 1 win
)");
}

TEST(GuessStatistics, ListLevelsInOrderOfDifficulty) {
    const auto statistics = game().make_statistics({});
    for (const Level& level : {expert, Level{"", {Range(1, 5), Attempts(1)}}, tricky, classic}) {
        statistics->add(won(level, 1));
    }
    EXPECT_THAT(statistics->view(test::in_words),
                testing::ContainsRegex("^classic:.*tricky:.*expert:.*custom:"));
}

}  // namespace
}  // namespace hilo::games::guess
