#pragma once

#include <functional>
#include <utility>

namespace hilo::store {

/// Undoes a step on leaving the scope, unless the work was completed first.
class Rollback {
public:
    explicit Rollback(std::function<void()> undo) : undo_(std::move(undo)) {}
    ~Rollback() {
        if (undo_) undo_();
    }
    Rollback(const Rollback&) = delete;
    Rollback& operator=(const Rollback&) = delete;

    void cancel() { undo_ = nullptr; }

private:
    std::function<void()> undo_;
};

}  // namespace hilo::store
