#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <limits>
#include <memory_resource>
#include <stop_token>

namespace tumblewick {

constexpr std::size_t megabyte = std::size_t{1024} * 1024;

/// The cores that this process may use.
int usableCores();

struct Limits {
    double seconds = 60;
    std::size_t bytes = 1024 * megabyte;
    int threads = 0; ///< 0 for one on each core.

    /// Unlike time, this limit falls at the same place on every machine.
    std::int64_t states = std::numeric_limits<std::int64_t>::max();
};

enum class Shortage : std::uint8_t { Time, Memory, States, Cancelled };

/// Unwinds a search that may go no further.
struct OutOfEffort : std::exception {
    explicit OutOfEffort(Shortage lacking) : shortage(lacking) {}
    const char* what() const noexcept override { return "the search has reached a limit"; }

    Shortage shortage;
};

struct Progress {
    std::int64_t states = 0;
    double seconds = 0;
    std::size_t bytes = 0; ///< The most so far.
};

/// What a search may still spend. Whatever grows with a search takes its memory from here, which is how the
/// limit on memory is kept. Any thread may call any of this.
class Effort : public std::pmr::memory_resource {
public:
    /// The time runs from now.
    explicit Effort(const Limits& limits);

    /// A part of another, with limits on time and states of its own besides.
    Effort(Effort& whole, double seconds, std::int64_t states);

    /// Throws OutOfEffort past a limit, or once it is cancelled.
    void check() const;

    /// Counts states that have been looked at, and then checks.
    void spend(std::int64_t states);

    void cancel() { m_stop.request_stop(); }

    /// For work that cannot call check().
    std::stop_token stopToken() const { return m_stop.get_token(); }

    /// Work that only improves an answer stops here, so that the answer is given within the limit.
    bool isNearlyOutOfTime() const { return progress().seconds > 0.9 * m_limits.seconds; }

    Progress progress() const;
    const Limits& limits() const { return m_limits; }
    int threads() const;

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    Limits m_limits;
    Effort* m_whole = nullptr;
    std::stop_source m_stop; ///< A part shares that of the whole.
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::atomic<std::int64_t> m_states = 0;
    std::atomic<std::size_t> m_bytes = 0;
    std::atomic<std::size_t> m_mostBytes = 0;
};

} // namespace tumblewick
