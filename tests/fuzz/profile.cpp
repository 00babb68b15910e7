// A profile is refused with a cause, or survives being saved and read again.
#include "store/format/profile.hpp"

#include <optional>

#include "store/format/malformed.hpp"
#include "target.hpp"

void fuzz(std::string_view input) {
    using namespace hilo::store;
    std::optional<Profile> profile;
    try {
        profile = parse_profile(input);
    } catch (const Malformed& fault) {
        require(*fault.what() != '\0');
        return;
    }
    require(parse_profile(format_profile(*profile)) == *profile);
}
