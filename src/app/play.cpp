#include "app/play.hpp"

#include <random>

#include "app/prompt.hpp"
#include "app/screens/menu.hpp"
#include "app/screens/sign_in.hpp"
#include "app/session.hpp"

namespace hilo::app {
namespace {

std::uint64_t random_seed() {
    std::random_device entropy;
    return std::uniform_int_distribution<std::uint64_t>()(entropy);
}

}  // namespace

ExitCode play(const Play& options, const ProfileChoice& profile, Console& console) {
    ScriptedGenerator generator(options.numbers, options.seed ? *options.seed : random_seed());
    Session session(console, generator, options);
    std::optional<store::DataFolder> folder;
    try {
        if (options.practice) {
            console.say("Welcome!");
            console.say("This is practice: nothing is read or saved.");
        } else {
            sign_in(session, folder.emplace(profile.data_dir), profile.name);
        }
        run_menu(session, folder);
    } catch (const Quit&) {
        return session.leave();
    }
}

}  // namespace hilo::app
