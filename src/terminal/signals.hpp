// A handler only notes that its signal came, and the program acts on it at the next prompt. So no
// signal that can be caught cuts a save short, or suspends hilo while it holds the lock.
#pragma once

#include <optional>

namespace hilo::terminal {

enum class Event { Stop, Suspend, Resume, Resize };

/// Makes a file size limit a failed write, and a closed pipe a quiet end.
void set_output_signals();

/// From here on, signals become events.
void catch_signals();

/// Whether a signal has asked the program to end.
[[nodiscard]] bool stop_requested();

/// An event that has come and was not yet taken. `Stop` stays for good.
[[nodiscard]] std::optional<Event> take_event();

/// Sleeps until `descriptor` can be read (true) or there may be an event (false).
[[nodiscard]] bool wait_for_input(int descriptor);

/// Does what Ctrl-Z does, and returns after `fg`.
void suspend();

/// If a signal asked the program to end, ends it as that signal would have.
void obey_stop_request();

}  // namespace hilo::terminal
