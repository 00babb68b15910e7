// Bank It's screen on a host made of doubles: a fake console, and a date of our choice. Only the
// scorebook is real, so that several windows can share a folder.
#pragma once

#include <gmock/gmock.h>

#include "games/bank/bank.hpp"
#include "store/scorebook.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"
#include "support/scripted_console.hpp"

namespace hilo::games::bank {

inline const std::string only_banking(20, 'b');

class BankPlayer : public testing::Test {
protected:
    static constexpr const char* history_file = "player.history/bank.jsonl";
    static constexpr const char* moves_file = "player.history/bank.unfinished";

    class Window : public DailyHost {
    public:
        explicit Window(BankPlayer& player)
            : book({&game().format}, {{player.folder.path(), player.folder / "player.json"}}),
              host{.console = console,
                   .generator = generator,
                   .options = player.options,
                   .standing = [this] { return book.standing(game().format); },
                   .record =
                       [this](store::Fields fields, Result result) {
                           book.add(game().format, std::move(fields), result);
                           problem = book.save();
                           if (after_recording) after_recording();
                           return book.standing(game().format);
                       },
                   .daily = *this},
              screen(make_screen(host)),
              player_(&player) {}

        [[nodiscard]] Date today() const override { return player_->today; }
        bool look_back(const store::BackwardVisitor& visit) override {
            book.look_back(game().format, visit);
            return true;
        }
        std::optional<std::string> unfinished() override { return book.unfinished(game().format); }
        void change_unfinished(store::TextChange change) override {
            book.change_unfinished(game().format, std::move(change));
            problem = book.save();
        }
        void label_run(RunLabel latest) override { label = std::move(latest); }
        void keep_for_leaving(Date /*day*/, const std::string& /*lines_to_share*/) override {}

        // Each returns what was printed, and what is then asked.
        std::string open() {
            return shown_by([&] { screen->open(); });
        }
        std::string type(std::string_view letters) {
            return shown_by([&] {
                for (const char letter : letters) screen->take({{letter}, {letter}});
            });
        }

        test::ScriptedConsole console{{}};
        SeededGenerator generator{42};
        store::Scorebook book;
        std::optional<std::string> problem;
        RunLabel label;
        /// What another window does just then.
        std::function<void()> after_recording;
        Host host;
        std::unique_ptr<Screen> screen;

    private:
        std::string shown_by(const std::function<void()>& step) const {
            const std::size_t before = console.screen().size();
            step();
            return console.screen().substr(before) + screen->question(console.style()).text;
        }

        BankPlayer* player_;
    };

    BankPlayer() { folder.write("player.json", test::profile_text("Ada")); }

    /// In a window of its own, which is then closed.
    std::string play(std::string_view letters = only_banking) {
        Window window(*this);
        const std::string opening = window.open();
        return letters.empty() ? opening : opening + window.type(letters);
    }

    std::string menu() { return menu_suffix(Window(*this).host); }

    std::vector<store::Record> records() {
        std::vector<store::Record> all;
        std::ignore =
            Window(*this).book.read(game().format, std::nullopt,
                                    [&](const store::Record& record) { all.push_back(record); });
        return all;
    }

    test::ScratchFolder folder;
    PlayOptions options;
    Date today{std::chrono::year(2026) / 12 / 25};
};

}  // namespace hilo::games::bank
