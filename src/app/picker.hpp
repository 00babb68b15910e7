// The page that asks who is playing. What is typed there means the same person every day.
#pragma once

#include <variant>

#include "app/session.hpp"
#include "store/profile_names.hpp"

namespace hilo::app {

struct NewProfile {};
struct BackToMenu {};
using Pick = std::variant<store::Found, NewProfile, BackToMenu>;

/// It leads to the statistics and the menu only once someone is playing. Throws `ui::Quit`.
[[nodiscard]] Pick ask_who_is_playing(Session& session, const store::DataFolder& folder);

}  // namespace hilo::app
