#pragma once

namespace hilo::terminal {

enum class ColorChoice { Auto, Always, Never };

/// What the command line asks for; the environment and the streams settle the rest.
struct Preferences {
    ColorChoice color = ColorChoice::Auto;
    bool plain = false;
};

}  // namespace hilo::terminal
