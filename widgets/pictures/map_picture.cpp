#include "widgets/pictures/map_picture.h"

#include "core/base/tr.h"
#include "widgets/pictures/map_file.h"

namespace sandtable {

MapPicture::MapPicture(Game &game)
    : m_game(game)
{
    connect(&game, &Game::opened, this, [this] {
        // Opening it again is the way to try once more after a cancel.
        m_wanted = m_pyramid ? m_pyramid->name() : QString();
        m_job.cancel();
        follow();
    });
    connect(&game, &Game::changed, this, &MapPicture::follow);
}

void MapPicture::show(SharedPyramid pyramid)
{
    m_pyramid = std::move(pyramid);
    emit changed();
}

void MapPicture::follow()
{
    const Backdrop &backdrop = m_game.battle().setup().backdrop;
    if (std::exchange(m_wanted, backdrop.picture.name) == backdrop.picture.name)
        return;
    m_job.cancel();
    const SharedPyramid expected = m_expected.lock();
    show(expected && expected->name() == m_wanted ? expected : nullptr);
    if (m_pyramid || !backdrop.picture)
        return;
    m_job.start(
        Tr::tr("Loading the map picture"),
        [backdrop](const Ticker &ticker) { return pyramidOf(backdrop, ticker); },
        [this](const Result<SharedPyramid> &pyramid) {
            if (pyramid)
                show(*pyramid);
            else
                m_game.refuse(pyramid.error().message);
        });
}

} // namespace sandtable
