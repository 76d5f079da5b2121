#include "render/viewpoint.hpp"

#include "render/camera_rig.hpp"

namespace tumblewick {

Spot spotUnder(const Viewpoint& viewpoint, const ViewSpot& point, float height) {
    const CameraRig rig(viewpoint, point.aspect);
    const Vector3 floor = rig.floorUnder(point.across, point.up, height);
    return {floor.x, floor.z};
}

Viewpoint viewpointShowing(const CellBox& cells, Viewpoint viewpoint, float aspect) {
    CameraRig rig(viewpoint, aspect);
    rig.fit(centreOf(cells.first) - Vector3(1), centreOf(cells.end) + raised(1));
    const Vector3 focus = rig.focus();
    viewpoint.focus = {focus.x, focus.z};
    viewpoint.distance = focus.distance(rig.position());
    return viewpoint;
}

} // namespace tumblewick
