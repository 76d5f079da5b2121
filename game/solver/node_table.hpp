#pragma once

#include <cstdint>
#include <memory_resource>
#include <vector>

namespace tumblewick {

using NodeNumber = std::uint32_t;
constexpr NodeNumber noNode = UINT32_MAX;

/// Finds a search's nodes by their hashes. It takes 8 bytes a slot, where the standard tables take 40 a node,
/// because the nodes themselves hold what tells them apart.
class NodeTable {
public:
    explicit NodeTable(std::pmr::memory_resource& memory) : m_slots(firstSize, &memory) {}

    /// The node with this hash for which `isSame` holds, or noNode.
    template <class IsSame>
    NodeNumber find(std::uint64_t hash, IsSame isSame) const {
        return m_slots[slotOf(static_cast<std::uint32_t>(hash), isSame)].node;
    }

    /// Adds the node, in place of any that is the same.
    template <class IsSame>
    void put(std::uint64_t hash, NodeNumber node, IsSame isSame) {
        if (m_count * 4 >= m_slots.size() * 3) {
            grow();
        }
        Slot& slot = m_slots[slotOf(static_cast<std::uint32_t>(hash), isSame)];
        m_count += slot.node == noNode ? 1 : 0;
        slot = {static_cast<std::uint32_t>(hash), node};
    }

private:
    struct Slot {
        std::uint32_t hash = 0;
        NodeNumber node = noNode;
    };

    static constexpr std::size_t firstSize = 256;

    template <class IsSame>
    std::size_t slotOf(std::uint32_t hash, IsSame isSame) const {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t slot = hash & mask;
        while (m_slots[slot].node != noNode && (m_slots[slot].hash != hash || !isSame(m_slots[slot].node))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    void grow() {
        std::pmr::vector<Slot> old(m_slots.size() * 2, m_slots.get_allocator());
        old.swap(m_slots);
        for (const Slot& slot : old) {
            if (slot.node != noNode) {
                m_slots[slotOf(slot.hash, [](NodeNumber /*other*/) { return false; })] = slot;
            }
        }
    }

    std::pmr::vector<Slot> m_slots;
    std::size_t m_count = 0;
};

} // namespace tumblewick
