// Writing that survives crashes and power cuts.
#pragma once

#include <string_view>
#include <vector>

#include "store/errors.hpp"

namespace hilo::store {

/// New contents for a file, put on the disk beside it and then swapped in at one stroke. The file
/// keeps its permissions, and a link stays a link. The caller holds the `FolderLock`.
class Replacement {
public:
    /// A round's save has a temporary file of its own, whose presence proves a crash in one.
    enum class Purpose { Round, Other };

    explicit Replacement(const Path& file, Purpose purpose = Purpose::Other);
    ~Replacement();
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;

    /// If there is no such file yet, it gets the permissions of any `model`.
    void prepare(std::string_view contents, const Path& model = {}) const;

    /// All or nothing. Without this call the file stays as it was.
    void commit();

    /// For a round whose commit failed, once its record is out of the history again.
    void give_up() { discards_temporary_ = true; }

    /// Makes the commit survive a power cut. If this throws, the commit still stands.
    void sync() const;

    /// The temporary file of a round's save to this file, if that is not a link.
    [[nodiscard]] static Path sign_of_save(const Path& file);

    /// Whether a round's save to this file is under way, or a crash cut one short.
    [[nodiscard]] static bool has_interrupted_save(const Path& file);

private:
    Purpose purpose_;
    bool replaces_a_file_;
    Path target_;
    Path temporary_;
    bool discards_temporary_ = true;
};

/// Throws `Error` for a protected file, which the system might replace or delete without complaint.
void require_writable(const Path& file);

/// All three steps of a `Replacement`.
void replace_file(const Path& file, std::string_view contents, const Path& model = {});

struct Move {
    Path from;
    Path to;
};

/// Each is on the disk before the next begins. If one fails, all are moved back. One with nothing
/// at `from` is left out.
void move_durably(const std::vector<Move>& moves);

/// `to` must not exist.
void copy_durably(const Path& from, const Path& to);

/// Like `mkdir -p`, and durable. The last folder gets the access of any `model`.
void make_folders(const Path& folder, const Path& model = {});

/// Whether anything has this name, even a link that leads nowhere.
[[nodiscard]] bool is_taken(const Path& path);

/// The first name that is not taken: STEM + SUFFIX, then STEM + "-2" + SUFFIX, and so on.
[[nodiscard]] Path free_name(const Path& stem, std::string_view suffix = "");

}  // namespace hilo::store
