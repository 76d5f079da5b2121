#include "solver/crew.hpp"

#include <utility>

namespace tumblewick {

Crew::Crew(int workers) {
    for (int worker = 1; worker < workers; ++worker) {
        m_helpers.emplace_back([this, worker](const std::stop_token& stop) { help(stop, worker); });
    }
}

// A helper that wakes too late is not waited for, so busy cores cost no more than their share.
void Crew::forEach(std::size_t items, const Job& job) {
    std::unique_lock lock(m_mutex);
    m_job = &job;
    m_items = items;
    m_nextItem = 0;
    m_hasWork.notify_all();
    work(0, lock);
    m_isDone.wait(lock, [this] { return m_working == 0; });
    if (m_failure) {
        std::rethrow_exception(std::exchange(m_failure, nullptr));
    }
}

void Crew::help(const std::stop_token& stop, std::size_t worker) {
    std::unique_lock lock(m_mutex);
    while (m_hasWork.wait(lock, stop, [this] { return m_nextItem < m_items; })) {
        work(worker, lock);
        m_isDone.notify_one();
    }
}

void Crew::work(std::size_t worker, std::unique_lock<std::mutex>& lock) {
    ++m_working;
    lock.unlock();
    std::exception_ptr failure;
    try {
        for (std::size_t item = m_nextItem++; item < m_items; item = m_nextItem++) {
            (*m_job)(worker, item);
        }
    } catch (...) {
        failure = std::current_exception();
        m_nextItem = m_items;
    }
    lock.lock();
    m_failure = m_failure ? m_failure : failure;
    --m_working;
}

} // namespace tumblewick
