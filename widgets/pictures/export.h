#pragma once

#include "core/view/projection.h"
#include "widgets/pictures/pyramid.h"

#include <QSize>

namespace sandtable {

/// A picture of the battle for a file. The window and the command line ask for it alike.
struct PictureRequest
{
    enum class Extent { Battle, Table };

    Audience audience = Audience::Players;
    Extent extent = Extent::Battle;
    QSize size = {1920, 1080};
};

void editExtentAndSize(Form &form, PictureRequest &request);
/// `view` is the one for the request's audience. It is safe on any thread.
Status exportPicture(const TableView &view, const Pyramid *picture, const PictureRequest &request,
                     const QString &path, const Ticker &ticker = neverStops);

} // namespace sandtable
