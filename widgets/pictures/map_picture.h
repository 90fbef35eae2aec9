#pragma once

#include "widgets/game.h"
#include "widgets/job.h"
#include "widgets/pictures/pyramid.h"

namespace sandtable {

/// Keeps the open battle's map picture decoded, once for all the views of it.
class MapPicture : public QObject
{
    Q_OBJECT

public:
    explicit MapPicture(Game &game);

    /// Null while it is being decoded, or if there is none.
    const SharedPyramid &pyramid() const { return m_pyramid; }
    Job &job() { return m_job; }
    /// One that is about to be laid, and need not be decoded twice if the caller still holds it then.
    void expect(const SharedPyramid &pyramid) { m_expected = pyramid; }

signals:
    void changed();

private:
    void follow();
    void show(SharedPyramid pyramid);

    Game &m_game;
    Job m_job;
    QString m_wanted;
    SharedPyramid m_pyramid;
    std::weak_ptr<const Pyramid> m_expected;
};

} // namespace sandtable
