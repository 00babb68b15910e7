// Windows 10 can speak VT100 itself, but wine and the legacy console cannot. So the few keys and
// escape sequences that hilo uses are translated here, which works in all three.
#include "platform/terminal.hpp"

#include <atomic>
#include <map>
#include <utility>

#include "platform/process.hpp"
#include "platform/windows/win32.hpp"

namespace hilo::platform {
namespace {

std::atomic<bool> told_to_stop = false;
/// The console's own input mode, for as long as it is replaced.
std::optional<DWORD> cooked_mode;
WORD normal_colours = 0;
HANDLE alternate_screen = nullptr;

HANDLE handle_of(Stream stream) {
    if (stream == Stream::Input) return GetStdHandle(STD_INPUT_HANDLE);
    if (stream == Stream::Error) return GetStdHandle(STD_ERROR_HANDLE);
    return alternate_screen != nullptr ? alternate_screen : GetStdHandle(STD_OUTPUT_HANDLE);
}

CONSOLE_SCREEN_BUFFER_INFO screen_info(Stream stream) {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    GetConsoleScreenBufferInfo(handle_of(stream), &info);
    return info;
}

/// A second buffer is not the VT alternate screen, the only place where Windows turns the wheel
/// into arrow keys. So the mouse need not be captured, and stays free to select and paste.
void switch_screen(bool alternate) {
    HANDLE old = std::exchange(alternate_screen, nullptr);
    if (alternate) {  // shared, because winpty opens it to read what it shows
        alternate_screen = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE,
                                                     FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                                     CONSOLE_TEXTMODE_BUFFER, nullptr);
    }
    SetConsoleActiveScreenBuffer(handle_of(Stream::Output));
    if (old != nullptr) CloseHandle(old);
}

/// `sequence` is what follows "ESC [".
void run_escape_sequence(Stream stream, std::string_view sequence) {
    static const std::map<std::string_view, int> colours{
        {"31m", FOREGROUND_RED | FOREGROUND_INTENSITY},
        {"32m", FOREGROUND_GREEN},
        {"33m", FOREGROUND_RED | FOREGROUND_GREEN},
        {"36m", FOREGROUND_GREEN | FOREGROUND_BLUE}};
    HANDLE screen = handle_of(stream);
    const auto [size, cursor, attributes, window, largest] = screen_info(stream);
    if (colours.contains(sequence)) {
        SetConsoleTextAttribute(screen,
                                static_cast<WORD>((normal_colours & ~0xF) | colours.at(sequence)));
    } else if (sequence == "0m") {
        SetConsoleTextAttribute(screen, normal_colours);
    } else if (sequence == "H") {
        SetConsoleCursorPosition(screen, {0, window.Top});
    } else if (sequence == "2C") {
        SetConsoleCursorPosition(screen, {static_cast<SHORT>(cursor.X + 2), cursor.Y});
    } else if (sequence == "K" || sequence == "J") {
        const int rows = sequence == "K" ? 1 : window.Bottom - cursor.Y + 1;
        DWORD erased = 0;
        FillConsoleOutputCharacterW(screen, L' ', static_cast<DWORD>(rows * size.X - cursor.X),
                                    cursor, &erased);
    } else if (sequence.starts_with("?1049")) {
        switch_screen(sequence.ends_with('h'));
    }
}

void write_to_console(Stream stream, std::string_view bytes) {
    while (!bytes.empty()) {
        const std::string_view text = bytes.substr(0, bytes.find("\x1b["));
        const std::wstring wide = to_utf16(text);
        WriteConsoleW(handle_of(stream), wide.data(), static_cast<DWORD>(wide.size()), nullptr,
                      nullptr);
        const std::size_t last = bytes.find_first_not_of("?0123456789", text.size() + 2);
        if (last == std::string_view::npos) break;
        run_escape_sequence(stream, bytes.substr(0, last + 1).substr(text.size() + 2));
        bytes.remove_prefix(last + 1);
    }
}

std::wstring sent_by(const KEY_EVENT_RECORD& key) {
    static const std::map<WORD, std::wstring> sequences{
        {VK_UP, L"\x1b[A"},   {VK_DOWN, L"\x1b[B"}, {VK_RIGHT, L"\x1b[C"},  {VK_LEFT, L"\x1b[D"},
        {VK_HOME, L"\x1b[H"}, {VK_END, L"\x1b[F"},  {VK_DELETE, L"\x1b[3~"}};
    const DWORD held =
        key.dwControlKeyState & (LEFT_ALT_PRESSED | LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED);
    // A character from Alt and the number pad, or a pasted one that no key has, comes as Alt rises.
    if (key.wVirtualKeyCode == VK_MENU && key.bKeyDown == FALSE && key.uChar.UnicodeChar != 0) {
        return {key.uChar.UnicodeChar};
    }
    if (key.bKeyDown == FALSE || key.wVirtualKeyCode == VK_ESCAPE || held == LEFT_ALT_PRESSED) {
        return L"";
    }
    if (key.uChar.UnicodeChar != 0) return {key.uChar.UnicodeChar};
    return held == 0 && sequences.contains(key.wVirtualKeyCode) ? sequences.at(key.wVirtualKeyCode)
                                                                : L"";
}

std::variant<std::string, Event> read_key() {
    std::wstring sent;
    // The two halves of an emoji come as two keys.
    while (sent.empty() || IS_HIGH_SURROGATE(sent.back())) {
        while (WaitForSingleObject(handle_of(Stream::Input), 100) == WAIT_TIMEOUT) {
            if (told_to_stop) return Event::End;
        }
        INPUT_RECORD input{};
        DWORD count = 0;
        if (ReadConsoleInputW(handle_of(Stream::Input), &input, 1, &count) == FALSE) {
            return Event::End;
        }
        if (input.EventType == WINDOW_BUFFER_SIZE_EVENT) return Event::Resize;
        if (input.EventType == KEY_EVENT) sent += sent_by(input.Event.KeyEvent);
    }
    return to_utf8(sent);
}

/// Runs on a thread of its own. It never returns, because closing the window ends the program as
/// soon as it does.
BOOL WINAPI note_stop_request(DWORD /*kind*/) {
    told_to_stop = true;
    while (true) {
        CancelIoEx(handle_of(Stream::Input), nullptr);
        Sleep(50);
    }
}

}  // namespace

void prepare_output() {
    normal_colours =
        screen_info(is_terminal(Stream::Output) ? Stream::Output : Stream::Error).wAttributes;
}

bool is_terminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != FALSE;
}

WindowSize window_size() {
    const SMALL_RECT window = screen_info(Stream::Output).srWindow;
    // Without the last column: the classic console starts a new row as soon as that is written.
    return {window.Right - window.Left, window.Bottom - window.Top + 1};
}

bool is_dumb_terminal() {
    return environment("TERM") == "dumb";
}

bool shows_unicode() {
    // Windows Terminal, VS Code and the like say who they are to the programs that they start.
    if (!environment("WT_SESSION").empty() || !environment("TERM_PROGRAM").empty()) return true;
    // After a double click they do not, but the console's window is then only a stand-in.
    constexpr int room = 64;
    std::wstring window_class(room, L'\0');
    const int size = GetClassNameW(GetConsoleWindow(), window_class.data(), room);
    window_class.resize(static_cast<std::size_t>(size));
    return window_class == L"PseudoConsoleWindow";
}

std::error_code write(Stream stream, std::string_view bytes) {
    DWORD written = 0;
    if (is_terminal(stream)) {
        write_to_console(stream, bytes);
    } else if (!bytes.empty() &&
               WriteFile(handle_of(stream), bytes.data(), static_cast<DWORD>(bytes.size()),
                         &written, nullptr) == FALSE) {
        const bool pipe_closed =
            GetLastError() == ERROR_NO_DATA || GetLastError() == ERROR_BROKEN_PIPE;
        if (pipe_closed) told_to_stop = true;
        return last_error();
    }
    return {};
}

// Keys arrive whole, so there is never the rest of one to wait for.
std::variant<std::string, Event> read_input(std::optional<std::chrono::milliseconds> /*timeout*/) {
    if (told_to_stop) return Event::End;
    if (cooked_mode) return read_key();

    constexpr DWORD room = 4096;
    DWORD count = 0;
    std::string bytes(room, '\0');
    if (is_terminal(Stream::Input)) {
        std::wstring line(room, L'\0');
        ReadConsoleW(handle_of(Stream::Input), line.data(), room, &count, nullptr);
        const bool ctrl_z = line.starts_with(L'\x1a');
        bytes = ctrl_z ? "" : to_utf8(line.substr(0, count));
    } else {
        ReadFile(handle_of(Stream::Input), bytes.data(), room, &count, nullptr);
        bytes.resize(count);
    }
    if (bytes.empty()) return Event::End;
    return bytes;
}

RawMode::RawMode() {
    GetConsoleMode(handle_of(Stream::Input), &cooked_mode.emplace());
    constexpr DWORD cooking = ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT;
    SetConsoleMode(handle_of(Stream::Input), (*cooked_mode & ~cooking) | ENABLE_WINDOW_INPUT);
}

RawMode::~RawMode() {
    if (cooked_mode) SetConsoleMode(handle_of(Stream::Input), *cooked_mode);
    cooked_mode.reset();
}

void catch_signals() {
    SetConsoleCtrlHandler(note_stop_request, TRUE);
}

bool stop_requested() {
    return told_to_stop;
}

bool window_closes_on_exit() {
    DWORD process = 0;
    return GetConsoleProcessList(&process, 1) == 1;
}

void exit_if_stop_requested() {
    if (told_to_stop) ExitProcess(STATUS_CONTROL_C_EXIT);
}

// Windows has no job control, so `Event::Suspend` never comes.
void suspend() {}

}  // namespace hilo::platform
