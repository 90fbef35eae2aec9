#include "core/history/fog_actions.h"

#include "core/base/tr.h"
#include "core/model/sight.h"

namespace sandtable {

namespace {

void changeFog(Edit &edit, const std::function<void(Raster &)> &change)
{
    Setup setup = edit.battle().setup();
    Raster raster = unpacked(setup.fog, setup.table());
    change(raster);
    setup.fog = std::ranges::contains(raster.values(), fogged) ? packed(raster) : Fog();
    edit.put(std::move(setup));
}

Action fogAction(Fogging fogging, std::function<void(Raster &, std::uint8_t)> paint)
{
    return [cover = fogging == Fogging::Cover, paint = std::move(paint)](Edit &edit) {
        edit.log({cover ? "fog-laid" : "fog-lifted"});
        changeFog(edit, [&](Raster &raster) { paint(raster, cover ? fogged : 0); });
        return Status();
    };
}

} // namespace

Action paintFog(Curve points, Length width, Fogging fogging)
{
    return fogAction(fogging, [points = std::move(points), width](Raster &raster, std::uint8_t value) {
        if (width > Length())
            raster.stroke(points, width.units(), value);
        else
            raster.fill(points, value);
    });
}

Action paintAllFog(Fogging fogging)
{
    return fogAction(fogging,
                     [](Raster &raster, std::uint8_t value) { std::ranges::fill(raster.values(), value); });
}

Action revealWhatIsSeen(SideId side, Length range)
{
    return [side, range](Edit &edit) -> Status {
        const Battle &battle = edit.battle();
        Units viewers = battle.onTable();
        std::erase_if(viewers, [&](const Unit *unit) { return unit->side != side || unit->hidden; });
        if (viewers.empty())
            return Error{Tr::tr("That side has no counter on the table that is not hidden.")};
        edit.log({"fog-seen", {{"side", battle.side(side)->name}}});
        changeFog(edit, [&](Raster &raster) {
            // With no fog yet, the DM means that they should see this and nothing else.
            if (!battle.setup().fog.isOn())
                std::ranges::fill(raster.values(), fogged);
            clearWhatIsSeen(raster, battle, viewers, range);
        });
        return {};
    };
}

} // namespace sandtable
