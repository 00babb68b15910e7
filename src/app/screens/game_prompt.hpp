// A prompt with the keys that both games share.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "app/prompt.hpp"
#include "app/session.hpp"

namespace hilo::app {

enum class Key { Stats, Coach, Help, Menu };

[[nodiscard]] std::optional<Key> parse_key(std::string_view answer);

/// Names the keys in one line, after a game's own, such as "D=level, ".
void show_keys(Console& console, std::string_view own_keys);

/// Does what a key asks, short of leaving the game.
void obey(Key key, Session& session, std::string_view own_keys);

template <typename Move>
struct GamePrompt {
    DrawQuestion question;
    std::function<std::optional<Move>(std::string_view)> parse;
    std::string invalid;
    std::string_view own_keys;
};

/// The player's move, or nothing if they ask for the menu.
template <typename Move>
std::optional<Move> ask_move(Session& session, const GamePrompt<Move>& prompt) {
    const auto parse = [&](std::string_view answer) -> std::optional<std::variant<Move, Key>> {
        if (const auto key = parse_key(answer)) return *key;
        return prompt.parse(answer);
    };
    while (true) {
        const auto answer = ask(session.console(), prompt.question, prompt.invalid, parse);
        if (const auto* move = std::get_if<Move>(&answer)) return *move;
        if (std::get<Key>(answer) == Key::Menu) return std::nullopt;
        obey(std::get<Key>(answer), session, prompt.own_keys);
    }
}

}  // namespace hilo::app
