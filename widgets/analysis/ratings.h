#pragma once

#include "core/analysis/rating/worth.h"
#include "widgets/job.h"

#include <QHash>

#include <mutex>

namespace sandtable {

/// The ratings that have been worked out, and the work on those that are wanted. Creatures that fight alike
/// share one.
class Ratings : public QObject
{
    Q_OBJECT

public:
    explicit Ratings(QObject *parent = nullptr);

    const rating::Settings &settings() const { return m_settings; }
    /// Forgets every rating.
    void setSettings(const rating::Settings &settings);

    /// Null until it has been rated.
    const rating::Rating *of(const Creature &creature) const;
    rating::RatingOf lookUp() const;
    const QHash<std::size_t, rating::Rating> &all() const { return m_known; }

    /// Quietly, and after any that were asked for before.
    void want(const std::vector<Creature> &creatures);
    /// In place of the last that was asked for in this way, as when it is being edited.
    void wantNow(const Creature &creature);
    /// With progress, and a way to cancel.
    void rateAll(const std::vector<Creature> &creatures);
    Job &allJob() { return m_all; }

signals:
    void rated();

private:
    /// Ratings on their way from the threads that made them.
    struct Inbox
    {
        std::mutex guard;
        QHash<std::size_t, rating::Rating> ratings;
    };

    void start(Job &job, std::vector<Creature> creatures);
    void collect();

    rating::Settings m_settings;
    QHash<std::size_t, rating::Rating> m_known;
    std::vector<Creature> m_queue;
    std::shared_ptr<Inbox> m_inbox = std::make_shared<Inbox>();
    std::size_t m_wantedNow = 0;
    Job m_quiet;
    Job m_now;
    Job m_all;
};

} // namespace sandtable
