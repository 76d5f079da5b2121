#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <thread>
#include <vector>

namespace tumblewick {

/// Threads that stay ready between batches of work. The caller's own thread is worker 0.
class Crew {
public:
    using Job = std::function<void(std::size_t worker, std::size_t item)>;

    explicit Crew(int workers);

    std::size_t size() const { return m_helpers.size() + 1; }

    /// Runs the job once for each item, and waits for all. It passes on the first exception.
    void forEach(std::size_t items, const Job& job);

private:
    void help(const std::stop_token& stop, std::size_t worker);
    void work(std::size_t worker, std::unique_lock<std::mutex>& lock);

    std::mutex m_mutex;
    std::condition_variable_any m_hasWork;
    std::condition_variable m_isDone;
    const Job* m_job = nullptr;
    std::size_t m_items = 0;
    std::atomic<std::size_t> m_nextItem = 0;
    std::size_t m_working = 0;
    std::exception_ptr m_failure;
    std::vector<std::jthread> m_helpers; ///< Last, so that they stop before the rest goes.
};

} // namespace tumblewick
