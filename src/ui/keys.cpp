#include "ui/keys.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "text/unicode.hpp"

namespace hilo::ui {
namespace {

constexpr char escape = '\x1b';

/// As xterm, the Linux console, tmux and rxvt send them, in either keypad mode.
constexpr auto known_keys = std::to_array<std::pair<std::string_view, Key>>({
    {"\r", Key::Enter},       {"\n", Key::Enter},       {"\r\n", Key::Enter},
    {"\x1bOM", Key::Enter},   {"\x7f", Key::Backspace}, {"\b", Key::Backspace},
    {"\x1b[3~", Key::Delete}, {"\x04", Key::CtrlD},     {"\x0c", Key::CtrlL},
    {"\x15", Key::CtrlU},     {"\x17", Key::CtrlW},     {"\x1b[A", Key::Up},
    {"\x1bOA", Key::Up},      {"\x1b[B", Key::Down},    {"\x1bOB", Key::Down},
    {"\x1b[C", Key::Right},   {"\x1bOC", Key::Right},   {"\x1b[D", Key::Left},
    {"\x1bOD", Key::Left},    {"\x1b[H", Key::Home},    {"\x1bOH", Key::Home},
    {"\x1b[1~", Key::Home},   {"\x1b[7~", Key::Home},   {"\x1b[F", Key::End},
    {"\x1bOF", Key::End},     {"\x1b[4~", Key::End},    {"\x1b[8~", Key::End},
});

bool is_control_byte(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f';
}

// Each of these gives the size of what `bytes` starts with, or nothing if more may belong to it.

std::optional<std::size_t> character_size(std::string_view bytes) {
    // In UTF-8 the leading ones count a character's bytes, and a single one marks a later byte.
    const auto leading_ones = [&](std::size_t at) {
        return static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes[at])));
    };
    std::size_t size = 1;
    for (; size < leading_ones(0); ++size) {
        if (size == bytes.size()) return std::nullopt;
        if (leading_ones(size) != 1) break;
    }
    return size;
}

std::optional<std::size_t> escape_size(std::string_view bytes) {
    if (bytes.size() == 1) return std::nullopt;
    if (is_control_byte(bytes[1])) return 1;
    if (bytes[1] != '[' && bytes[1] != 'O') {  // Alt with a character
        const auto size = character_size(bytes.substr(1));
        return size ? std::optional(1 + *size) : std::nullopt;
    }
    if (bytes.starts_with("\x1b[M")) {  // an old terminal's mouse: a button, a column and a row
        constexpr std::size_t size = 6;
        return bytes.size() >= size ? std::optional(size) : std::nullopt;
    }
    // Parameters, then one final byte. The Linux console's F1 to F5 have a second bracket.
    const std::size_t last =
        bytes.find_first_not_of("0123456789:;<=>?", bytes.starts_with("\x1b[[") ? 3 : 2);
    if (last == std::string_view::npos) return std::nullopt;
    return bytes[last] >= ' ' && bytes[last] <= '~' ? last + 1 : last;
}

}  // namespace

std::optional<Keystroke> take_keystroke(std::string_view& bytes, MoreBytes more) {
    if (bytes.empty()) return std::nullopt;
    auto size = bytes.front() == escape ? escape_size(bytes) : character_size(bytes);
    if (bytes.starts_with("\r\n")) size = 2;
    if (!size && more == MoreBytes::MayFollow) return std::nullopt;

    std::string_view sent = bytes.substr(0, size.value_or(bytes.size()));
    bytes.remove_prefix(sent.size());
    if (!is_control_byte(sent.front())) return text::take_code_point(sent);
    for (const auto& [spelling, key] : known_keys) {
        if (spelling == sent) return key;
    }
    return Key::Other;
}

}  // namespace hilo::ui
