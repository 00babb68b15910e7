// A change waits for the locks once, however many are held. The tests count tries, not seconds.
#include <fcntl.h>
#include <sys/file.h>

#include "traced.hpp"

namespace hilo::test {
namespace {

class HeldLock : public Traced {
protected:
    HeldLock() {
        given_ada();
        data.write(".hilo.lock", "");
        data.write("profiles/.hilo.lock", "");
    }
    ~HeldLock() override { close(held_); }

    void hold(const char* name) {
        held_ = open((data / name).c_str(), O_RDONLY | O_CLOEXEC);
        ASSERT_EQ(flock(held_, LOCK_EX), 0);
    }

private:
    int held_ = -1;
};

class LaterLock : public HeldLock, public testing::WithParamInterface<const char*> {};

TEST_P(LaterLock, IsTriedOnlyOnceIfTheFirstTookAllTheTime) {
    hold(GetParam());
    const Finished end =
        traced({"profiles", "rename", "Ada", "Al"}, "", "flock:when=1:delay_exit=5100000");
    EXPECT_THAT(end.err, HasSubstr("keeps " + shown(data / "profiles") + " locked"));
    EXPECT_EQ(occurrences(home.read("trace"), "EAGAIN"), 1);
}

INSTANTIATE_TEST_SUITE_P(Locks, LaterLock, testing::Values("profiles/.hilo.lock", "profiles"));

TEST_F(HeldLock, IsWaitedForOnceThoughSeveralGamesHaveSomethingToSave) {
    hold(".hilo.lock");
    // A round of Higher or Lower, and then a move of Bank It or a game of Guess the Number.
    for (const auto& [command, input] :
         {std::pair(Words{}, "1\nh\nm\n3\nh\n"),
          std::pair(Words{"--save", "--numbers=1,2,5"}, "1\nh\nm\n2\n5\n")}) {
        // The saves during play fail at once, in three tries. The one on leaving has to wait.
        const Finished end = traced(command, input, "flock:when=1..3:error=EIO");
        EXPECT_THAT(end.err, HasSubstr(" locked."));
        EXPECT_EQ(occurrences(home.read("trace"), ".hilo.lock\", O_RDWR"), 3 + 1);
    }
}

}  // namespace
}  // namespace hilo::test
