#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "ui/board.hpp"
#include "ui/console.hpp"

namespace hilo::test {

/// The kind of test double that is called a fake: it works like the real console, in memory.
class ScriptedConsole final : public ui::Console {
public:
    explicit ScriptedConsole(std::deque<std::string> answers, ui::Style style = {})
        : answers_(std::move(answers)), style_(style) {}

    /// What happens at a prompt, such as damage to a file, when its name comes up as an answer.
    std::map<std::string, std::function<void()>> events;

    [[nodiscard]] const std::string& screen() const { return screen_; }
    /// The board as each question left it.
    [[nodiscard]] const std::vector<std::string>& boards() const { return boards_; }

    [[nodiscard]] ui::Style style() const override { return style_; }
    [[nodiscard]] bool has_keyboard() const override { return !style_.plain; }
    void print(std::string_view painted) override {
        if (style_.board) {
            board_.add_lines(painted);
        } else {
            screen_ += ui::wrap(painted, style_.columns);
        }
    }
    void open_board() override { style_.board = !style_.plain; }
    void close_board() override {
        style_.board = false;
        print(std::exchange(board_, {}).contents(style_));
    }
    void print_data(std::string_view data) override { screen_ += data; }
    void print_invalid(std::string_view message) override {
        if (!style_.board) print("\n");
        print_error(message, ui::Tone::Warning);
    }
    void print_error(std::string_view message, ui::Tone tone) override {
        if (style_.board) {
            board_.add_warning(message);
        } else {
            print_line(message, tone);
        }
    }

    std::optional<std::string> read_line(const ui::DrawQuestion& draw) override {
        if (style_.board) {
            boards_.push_back(std::exchange(board_, {}).draw(draw(style_), style_));
        } else {
            print(draw(style_).text);
            screen_ += ui::prompt;
        }
        while (!answers_.empty() && events.contains(answers_.front())) {
            events.at(answers_.front())();
            answers_.pop_front();
        }
        if (answers_.empty()) return std::nullopt;
        std::string answer = std::move(answers_.front());
        answers_.pop_front();
        if (!style_.board) screen_ += answer + '\n';
        return answer;
    }

private:
    std::deque<std::string> answers_;
    ui::Style style_;
    std::string screen_;
    std::vector<std::string> boards_;
    ui::Board board_;
};

}  // namespace hilo::test
