#include "solver/effort.hpp"

#include <sched.h>

#include <algorithm>

namespace tumblewick {
namespace {

/// What the allocator keeps beside each block.
constexpr std::size_t blockOverhead = 16;

/// The rest is for what is not counted: the program, the level, and holes in the heap.
std::size_t countedShareOf(std::size_t bytes) {
    return bytes - std::min(bytes / 2, (16 * megabyte) + (bytes / 10));
}

} // namespace

// Not hardware_concurrency(), which also counts the cores that this process may not use.
int usableCores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof(cores), &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

Effort::Effort(const Limits& limits) : m_limits(limits) {}

Effort::Effort(Effort& whole, double seconds, std::int64_t states)
    : m_limits{seconds, whole.m_limits.bytes, whole.m_limits.threads, states}, m_whole(&whole),
      m_stop(whole.m_stop) {}

void Effort::check() const {
    if (m_whole != nullptr) {
        m_whole->check();
    }
    if (m_stop.stop_requested()) {
        throw OutOfEffort(Shortage::Cancelled);
    }
    const Progress spent = progress();
    if (spent.states > m_limits.states) {
        throw OutOfEffort(Shortage::States);
    }
    if (spent.seconds > m_limits.seconds) {
        throw OutOfEffort(Shortage::Time);
    }
}

void Effort::spend(std::int64_t states) {
    for (Effort* effort = this; effort != nullptr; effort = effort->m_whole) {
        effort->m_states += states;
    }
    check();
}

Progress Effort::progress() const {
    return {m_states, std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count(),
            m_whole == nullptr ? m_mostBytes.load() : m_whole->progress().bytes};
}

int Effort::threads() const {
    return m_limits.threads > 0 ? m_limits.threads : usableCores();
}

void* Effort::do_allocate(std::size_t bytes, std::size_t alignment) {
    if (m_whole != nullptr) {
        return m_whole->allocate(bytes, alignment);
    }
    m_bytes += bytes + blockOverhead;
    if (m_bytes <= countedShareOf(m_limits.bytes)) {
        if (void* memory = ::operator new(bytes, std::align_val_t{alignment}, std::nothrow)) {
            m_mostBytes = std::max<std::size_t>(m_mostBytes, m_bytes);
            return memory;
        }
    }
    m_bytes -= bytes + blockOverhead;
    throw OutOfEffort(Shortage::Memory);
}

void Effort::do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) {
    if (m_whole != nullptr) {
        m_whole->deallocate(memory, bytes, alignment);
        return;
    }
    m_bytes -= bytes + blockOverhead;
    ::operator delete(memory, std::align_val_t{alignment});
}

} // namespace tumblewick
