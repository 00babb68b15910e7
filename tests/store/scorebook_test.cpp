#include "store/scorebook.hpp"

#include <gmock/gmock.h>

#include "store/profile_changes.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace hilo::store {
namespace {

using test::profile_text;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;
using enum Result;

// Two made-up games, which keep their totals in the two possible places.
const RecordFormat coins{"coins", {}, [](const Record&) {}, RecordFormat::Totals::InProfile};
const RecordFormat cards{"cards", {}, [](const Record&) {}};

std::vector<Result> results_in(const Scorebook& book, const RecordFormat& format,
                               std::optional<std::size_t> count = std::nullopt) {
    std::vector<Result> results;
    std::ignore =
        book.read(format, count, [&](const Record& record) { results.push_back(record.result); });
    return results;
}

class OnDisk : public testing::Test {
protected:
    OnDisk() { folder.write("player.json", profile_text("Ada")); }

    [[nodiscard]] Scorebook open() const {
        return Scorebook({&coins, &cards}, {{folder.path(), folder / "player.json"}});
    }

    static void play(Scorebook& book, const RecordFormat& format,
                     const std::vector<Result>& results) {
        for (const Result result : results) book.add(format, {}, result);
        EXPECT_EQ(book.save(), std::nullopt);
    }

    test::ScratchFolder folder;
};

TEST(Practice, CountsFromZeroAndHasNothingToSave) {
    Scorebook book({&coins, &cards});
    for (const Result result : {Win, Win, Loss}) book.add(coins, {}, result);

    EXPECT_EQ(book.save(), std::nullopt);
    EXPECT_EQ(book.unsaved(), 0U);
    EXPECT_EQ(book.nickname(), std::nullopt);
    EXPECT_EQ(book.standing(coins).tally, (Tally{2, 1, 0, 2}));
    EXPECT_EQ(book.standing(cards).tally, Tally{});
    EXPECT_THAT(results_in(book, coins, 2), ElementsAre(Win, Loss));
}

TEST(Practice, ForgetsOldRoundsButStillCountsThem) {
    Scorebook book({&cards});
    for (int i = 0; i < 10'001; ++i) book.add(cards, {}, Win);
    EXPECT_EQ(results_in(book, cards).size(), 10'000U);
    EXPECT_EQ(book.standing(cards).tally.wins, 10'001);
}

TEST_F(OnDisk, EachGameHasItsOwnTotalsAndOnlyOneIsInTheProfile) {
    Scorebook book = open();
    play(book, coins, {Win, Loss, Win});
    play(book, cards, {Win, Win});

    EXPECT_EQ(folder.read("player.json"), profile_text("Ada", 2, 1, 1));
    EXPECT_EQ(open().standing(coins).tally, (Tally{2, 1, 1, 1}));
    EXPECT_EQ(open().standing(cards).tally, (Tally{2, 0, 2, 2}));
}

TEST_F(OnDisk, TotalsAreWorkedOutAtTheMomentOfSaving) {
    Scorebook mine = open();
    Scorebook theirs = open();
    play(theirs, coins, {Win, Win, Loss});
    play(mine, coins, {Win});

    EXPECT_EQ(mine.standing(coins).tally, (Tally{3, 1, 1, 2}));
    EXPECT_FALSE(mine.standing(coins).new_best_streak);
}

TEST_F(OnDisk, RoundsWaitWhileASaveFailsAndAreCountedOnce) {
    Scorebook book = open();
    play(book, coins, {Loss});
    folder.write("player.json", "{oops");
    book.add(coins, {}, Win);
    book.add(cards, {}, Win);

    EXPECT_THAT(book.save(), Optional(HasSubstr("is damaged")));
    EXPECT_EQ(book.unsaved(), 2U);
    EXPECT_THAT(results_in(book, coins, 5), ElementsAre(Loss, Win));

    folder.write("player.json", profile_text("Ada", 0, 1));
    play(book, coins, {Win});
    EXPECT_EQ(book.unsaved(), 0U);
    EXPECT_THAT(results_in(open(), coins), ElementsAre(Loss, Win, Win));
    EXPECT_EQ(folder.read("player.json"), profile_text("Ada", 2, 1, 2));
}

class AfterACrash : public OnDisk {
protected:
    /// As if the program had been killed just before it renamed the new profile.
    void crash_while_saving(Result result) {
        const std::string before = folder.read("player.json");
        Scorebook book = open();
        play(book, coins, {result});
        folder.write(".player.json.tmp", folder.read("player.json"));
        folder.write("player.json", before);
    }
};

TEST_F(AfterACrash, TheUnseenRoundDoesNotCountAtAll) {
    for (const Result unseen : {Win, Loss}) {
        Scorebook before = open();
        play(before, coins, {Win, Win, Win, Loss, Win, Win});
        const Tally shown = before.standing(coins).tally;
        const auto rounds = results_in(before, coins).size();
        crash_while_saving(unseen);
        crash_while_saving(unseen);

        Scorebook after = open();
        EXPECT_EQ(after.standing(coins).tally, shown);
        EXPECT_EQ(results_in(after, coins).size(), rounds);
        play(after, coins, {Win});
        EXPECT_EQ(open().standing(coins).tally, shown.after(Win));
        EXPECT_EQ(results_in(open(), coins).size(), rounds + 1);
        play(after, coins, {Loss});
    }
}

TEST_F(AfterACrash, ARenameDoesNotBringTheUnseenRoundBack) {
    crash_while_saving(Win);
    if (const auto lady = Nickname::parse("Lady")) {
        rename_profile(DataFolder(folder.path()), folder / "player.json", *lady);
    }
    Scorebook book = open();
    play(book, coins, {Loss});
    EXPECT_EQ(folder.read("player.json"), profile_text("Lady", 0, 1, 0));
    EXPECT_THAT(results_in(open(), coins), ElementsAre(Loss));
}

TEST_F(AfterACrash, AFailedSaveDoesNotBringTheUnseenRoundBack) {
    crash_while_saving(Win);
    Scorebook book = open();
    book.add(coins, {}, Loss);
    permissions(folder / "player.json", std::filesystem::perms::owner_read);
    EXPECT_THAT(book.save(), Optional(HasSubstr("read-only")));
    permissions(folder / "player.json", std::filesystem::perms::owner_all);
    play(book, coins, {});
    EXPECT_THAT(results_in(open(), coins), ElementsAre(Loss));
}

TEST_F(OnDisk, AnEditThatLooksLikeACrashLeavesAnOrdinaryRecord) {
    Scorebook book = open();
    play(book, coins, {Win, Win, Loss});
    folder.write("player.json", profile_text("Ada", 2, 0, 2));
    EXPECT_EQ(open().standing(coins).tally, (Tally{2, 0, 0, 2}));
    play(book, coins, {Win});

    EXPECT_EQ(open().standing(coins).tally, (Tally{3, 0, 1, 2}));
    EXPECT_THAT(results_in(open(), coins), ElementsAre(Win, Win, Loss, Win));
}

TEST_F(OnDisk, TotalsNeverFallBackOverAHistoryThatCannotBeRead) {
    Scorebook first = open();
    play(first, cards, {Win, Win, Win});
    const std::string readable = folder.read("player.history/cards.jsonl");
    const auto with_each = [&](char from, const std::string& to) {
        std::string changed;
        for (const char c : readable) changed += c == from ? to : std::string(1, c);
        return changed;
    };
    const std::string one_record = readable.substr(0, readable.find('\n'));
    for (const std::string& unreadable :
         {with_each(',', ",\n  "), one_record + '\n' + with_each(',', ",\n  "),
          with_each('\n', "\r"), with_each('"', std::string("\"") + '\0'), "[" + one_record + "]\n",
          std::string("v,time\n1,2026\n")}) {
        folder.write("player.history/cards.jsonl", unreadable);
        Scorebook book = open();
        EXPECT_THAT(book.warnings(), ElementsAre(HasSubstr("cards.jsonl cannot be read")));
        book.add(cards, {}, Win);
        EXPECT_THAT(book.save(), Optional(HasSubstr("cards.jsonl cannot be read")));
        EXPECT_EQ(folder.read("player.history/cards.jsonl"), unreadable);

        folder.write("player.history/cards.jsonl", readable);
        play(book, cards, {});
        EXPECT_EQ(open().standing(cards).tally.wins, 4);
    }
}

TEST_F(OnDisk, AHistoryThatIsOneTornLineIsJustEmpty) {
    for (const std::string& torn :
         {std::string(R"({"v":1,"ti)"), std::string(140, '\0'), std::string("\uFEFF{\r\n")}) {
        folder.write("player.history/cards.jsonl", torn);
        Scorebook book = open();
        EXPECT_THAT(book.warnings(), testing::IsEmpty());
        play(book, cards, {Win});
        EXPECT_EQ(open().standing(cards).tally.wins, 1);
    }
}

TEST_F(OnDisk, ARecordThatIsCutOffAnywhereCostsNothing) {
    Scorebook book = open();
    play(book, cards, {Win});
    const std::string sound = folder.read("player.history/cards.jsonl");
    for (std::size_t size = 0; size <= sound.find('}'); ++size) {
        for (const std::string& rest : {std::string(), std::string(sound.size() - size, '\0')}) {
            folder.write("player.history/cards.jsonl", sound + sound.substr(0, size).append(rest));
            const Scorebook after_crash = open();
            EXPECT_THAT(after_crash.warnings(), testing::IsEmpty()) << size;
            EXPECT_EQ(after_crash.standing(cards).tally.wins, 1);
        }
    }
}

TEST_F(OnDisk, AnythingButOneTornRecordAfterTheLastRecordIsDamage) {
    Scorebook book = open();
    play(book, cards, {Win});
    const std::string sound = folder.read("player.history/cards.jsonl");
    const std::string torn = sound.substr(0, 40) + '\n';
    const std::string mended = "junk\n{}\n" + sound + "\r\n" + torn + '\n';
    for (const std::string& tail :
         {test::replaced(sound, "}", ",}"), std::string("a\nb\n"), torn + torn,
          std::string(">>>>>>> laptop\n"), sound.substr(1, 40), '{' + std::string(70'000, 'x'),
          std::string(300'000, 'x'), std::string(300'000, '\n')}) {
        folder.write("player.history/cards.jsonl", sound + tail);
        Scorebook damaged = open();
        EXPECT_THAT(damaged.warnings(), ElementsAre(HasSubstr("cards.jsonl cannot be read")));
        damaged.add(cards, {}, Win);
        EXPECT_NE(damaged.save(), std::nullopt);
        EXPECT_EQ(folder.read("player.history/cards.jsonl"), sound + tail);

        folder.write("player.history/cards.jsonl", mended);
        play(damaged, cards, {});
        EXPECT_EQ(open().standing(cards).tally.wins, 2);
    }
}

TEST_F(OnDisk, DamageHoldsUpNoRoundWhoseTotalsAreInTheProfile) {
    folder.write("player.history/coins.jsonl", "{,}\n");
    Scorebook book = open();
    EXPECT_THAT(book.warnings(), ElementsAre(HasSubstr("coins.jsonl cannot be read")));
    play(book, coins, {Win});
    EXPECT_EQ(folder.read("player.json"), profile_text("Ada", 1, 0, 1));
}

TEST_F(OnDisk, AnotherPlayersFilesGetNoRoundOfEitherGame) {
    for (const bool with_history : {false, true}) {
        const test::ScratchFolder bobs;
        bobs.write("player.json", profile_text("Bob", 50, 20, 9));
        Scorebook bob({&coins, &cards}, {{bobs.path(), bobs / "player.json"}});
        play(bob, coins, {Win, Loss});
        folder.write("player.json", profile_text("Ada", 3, 1, 2));
        Scorebook ada = open();

        const char* name = with_history ? "" : "player.json";
        using enum std::filesystem::copy_options;
        copy(bobs / name, folder / name, recursive | overwrite_existing);
        folder.write(".hilo.lock", "");
        const auto copied = folder.files();
        ada.add(coins, {}, Win);
        ada.add(cards, {}, Win);
        EXPECT_THAT(ada.save(), Optional(HasSubstr(R"(now has the nickname "Bob")")));
        EXPECT_EQ(folder.files(), copied);
    }
}

TEST_F(OnDisk, ANewcomerIsKnownByTheMissingHistory) {
    Scorebook ada = open();
    play(ada, cards, {Win});
    remove_all(folder / "player.history");
    folder.write("player.json", profile_text("Bob"));

    ada.add(cards, {}, Win);
    EXPECT_THAT(ada.save(), Optional(HasSubstr(R"(now has the nickname "Bob")")));
}

TEST_F(OnDisk, APlayerWithNoRoundsGivesNoneToANewcomerWhoHasPlayed) {
    for (const RecordFormat* played : {&coins, &cards}) {
        remove_all(folder / "player.history");
        folder.write("player.json", profile_text("Ada"));
        Scorebook ada = open();
        folder.write("player.json", profile_text("Bob"));
        Scorebook bob = open();
        play(bob, *played, {Win});

        EXPECT_THROW(results_in(ada, *played), Error);
        ada.add(coins, {}, Loss);
        EXPECT_THAT(ada.save(), Optional(HasSubstr(R"(now has the nickname "Bob")")));
    }
}

TEST_F(OnDisk, ARenameAfterAnotherGameWasResetLosesNothing) {
    Scorebook book = open();
    play(book, cards, {Win});
    std::filesystem::remove(folder / "player.history/cards.jsonl");
    play(book, coins, {Win});
    folder.write("player.json", profile_text("Lady", 1, 0, 1));
    play(book, coins, {Win});
    EXPECT_EQ(folder.read("player.json"), profile_text("Lady", 2, 0, 2));
}

TEST_F(OnDisk, ARenameLosesNothingEvenWhileAnotherCopyPlays) {
    Scorebook book = open();
    play(book, coins, {Win});
    folder.write("player.json", profile_text("Lady", 1, 0, 1));
    Scorebook other = open();
    play(other, coins, {Loss, Win});
    play(book, coins, {Win});

    EXPECT_EQ(folder.read("player.json"), profile_text("Lady", 3, 1, 2));
}

}  // namespace
}  // namespace hilo::store
