#pragma once

#include "render/landscape.hpp"
#include "render/particles.hpp"

namespace tumblewick {

/// The pieces of broken things, tumbling under Bullet until they settle, sink or fall off the island. It is
/// only for show: nothing here reaches the rules.
class Debris {
public:
    /// Both must outlive this. Burning shards trail flames into `particles`.
    Debris(const Landscape& landscape, Particles& particles);
    Debris(const Debris&) = delete;
    Debris& operator=(const Debris&) = delete;
    ~Debris();

    void burst(const Model& shard, Cell cell, bool burning);
    void update(float seconds);
    void draw(Painter& painter) const;
    void clear();

    std::vector<Vector3> positions() const;

    /// Where shards first struck the ground during the last update.
    const std::vector<Vector3>& landings() const { return m_landings; }

private:
    struct Physics;
    struct Shard;

    void addGroundAround(Cell centre);
    void updateShard(Shard& shard, float seconds);

    const Landscape& m_landscape;
    Particles& m_particles;
    std::unique_ptr<Physics> m_physics; ///< Exists only while there are shards.
    std::vector<Vector3> m_landings;
};

} // namespace tumblewick
