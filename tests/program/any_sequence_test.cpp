// No sequence of creates, rounds, renames, deletes and restores erases a record, or gives it to
// another player.
#include <random>
#include <sstream>

#include <nlohmann/json.hpp>

#include "program.hpp"

namespace hilo::test {
namespace {

/// Each round has a secret of its own, by which its record is known.
using Secrets = std::vector<int>;

/// Runs commands at random, beside a model of what they should do.
class AnySequence : public Program {
protected:
    struct Player {
        std::string nickname;
        Secrets rounds{};
        /// Empty unless the player is deleted.
        std::string kept_as{};
    };

    void do_anything() {
        // Two of them want one file's name.
        const Words nicknames{"Sam", "Sam!", "Player"};
        const std::string& nickname = nicknames.at(any_below(nicknames.size()));
        Player* player = in_use(nickname);
        const std::size_t choice = any_below(4);
        if (choice == 0 && !players.empty()) {
            restore(players.at(any_below(players.size())));
        } else if (player == nullptr) {
            create(nickname);
        } else if (choice == 1) {
            rename(*player, nicknames.at(any_below(nicknames.size())));
        } else if (choice == 2) {
            set_aside(*player);
        } else {
            play(*player);
        }
    }

    void restore(Player& player) {
        if (player.kept_as.empty()) return;
        const bool is_free = in_use(player.nickname) == nullptr;
        run({"profiles", "restore", player.kept_as}, is_free);
        if (is_free) player.kept_as.clear();
        ++restores[is_free];
    }

    void expect_own_rounds_back(Player& player) {
        restore(player);
        Secrets found;
        std::istringstream history(
            run({"history", "--format=jsonl", "--profile", player.nickname}));
        for (std::string line; std::getline(history, line);) {
            found.push_back(nlohmann::json::parse(line).at("secret"));
        }
        EXPECT_EQ(found, player.rounds) << steps;
    }

    void set_aside(Player& player) {
        const std::string before = "It is kept as ";
        const std::string out = run({"profiles", "delete", player.nickname, "--yes"});
        const std::size_t start = out.find(before) + before.size();
        player.kept_as = out.substr(start, out.find('\n', start) - start);
    }

    std::vector<Player> players;
    /// By whether they were allowed.
    std::map<bool, int> restores;
    std::string steps;

private:
    std::size_t any_below(std::size_t count) { return engine_() % count; }

    Player* in_use(const std::string& nickname) {
        const auto found = std::ranges::find_if(players, [&](const Player& player) {
            return player.nickname == nickname && player.kept_as.empty();
        });
        return found == players.end() ? nullptr : &*found;
    }

    std::string run(const Words& command, bool is_allowed = true, const std::string& input = "") {
        steps += testing::PrintToString(command) + '\n';
        const Finished end = hilo(command, input);
        EXPECT_EQ(end.status, is_allowed ? 0 : 1) << steps << end.err;
        return end.out;
    }

    void create(const std::string& nickname) {
        if (exists(data / "player.json")) {
            run({"profiles", "create", nickname});
        } else {
            run({"play"}, true, nickname + '\n');
        }
        players.push_back({nickname});
    }

    void rename(Player& player, const std::string& nickname) {
        const bool is_free = nickname == player.nickname || in_use(nickname) == nullptr;
        run({"profiles", "rename", player.nickname, nickname}, is_free);
        if (is_free) player.nickname = nickname;
    }

    void play(Player& player) {
        const std::string secret = std::to_string(++rounds_);
        run({"guess", "--save", "--max=9999", "--numbers", secret, "--profile", player.nickname},
            true, secret + '\n');
        player.rounds.push_back(rounds_);
    }

    int rounds_ = 0;
    std::mt19937_64 engine_{1};
};

TEST_F(AnySequence, LeavesEachPlayerAllTheirOwnRoundsAndNoOthers) {
    for (int trial = 0; trial < 10 && !HasFailure(); ++trial) {
        remove_all(data.path());
        players.clear();
        steps.clear();
        for (int step = 0; step < 40; ++step) do_anything();

        // Those in use go first, and each then makes way for the next of that nickname.
        std::ranges::sort(players, {}, &Player::kept_as);
        for (Player& player : players) {
            expect_own_rounds_back(player);
            set_aside(player);
        }
    }
    EXPECT_GT(restores[true], 20);
    EXPECT_GT(restores[false], 5);
}

}  // namespace
}  // namespace hilo::test
