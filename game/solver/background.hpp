#pragma once

#include "solver/effort.hpp"

#include <future>

namespace tumblewick {

/// Work that spends an Effort on a thread of its own. Destroying it cancels the work, and waits for it to
/// stop.
template <class Result>
class Background {
public:
    template <class Work>
    Background(const Limits& limits, Work work)
        : m_effort(limits), m_result(std::async(std::launch::async, std::move(work), std::ref(m_effort))) {}

    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { cancel(); }

    void cancel() { m_effort.cancel(); }
    const Effort& effort() const { return m_effort; }

    bool isDone(std::chrono::milliseconds patience = {}) const {
        return m_result.wait_for(patience) == std::future_status::ready;
    }

    /// Once only. It waits for the work, and passes on its exception.
    Result take() { return m_result.get(); }

private:
    Effort m_effort;
    std::future<Result> m_result;
};

} // namespace tumblewick
