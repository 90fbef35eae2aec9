#include "widgets/analysis/ratings.h"

#include "core/base/tr.h"

#include <set>

namespace sandtable {

Ratings::Ratings(QObject *parent)
    : QObject(parent)
{
    connect(&m_all, &Job::progressed, this, &Ratings::collect);
    connect(&m_all, &Job::ended, this, &Ratings::collect, Qt::QueuedConnection);
}

void Ratings::setSettings(const rating::Settings &settings)
{
    if (std::exchange(m_settings, settings) == settings)
        return;
    for (Job *job : {&m_quiet, &m_now, &m_all})
        job->cancel();
    m_known.clear();
    m_inbox = std::make_shared<Inbox>();
    m_queue.clear();
    emit rated();
}

const rating::Rating *Ratings::of(const Creature &creature) const
{
    const auto known = m_known.constFind(rating::fingerprintOf(creature));
    return known == m_known.cend() ? nullptr : &*known;
}

rating::RatingOf Ratings::lookUp() const
{
    return [this](const Creature &creature) { return of(creature); };
}

void Ratings::start(Job &job, std::vector<Creature> creatures)
{
    std::set<std::size_t> listed;
    std::erase_if(creatures, [&](const Creature &creature) {
        return of(creature) || !listed.insert(rating::fingerprintOf(creature)).second;
    });
    if (creatures.empty())
        return;
    job.start(
        Tr::tr("Rating %n creature(s)", nullptr, static_cast<int>(creatures.size())),
        [creatures, settings = m_settings, inbox = m_inbox](const Ticker &ticker) {
            return rating::rateAll(creatures, settings, ticker, 0,
                                   [&](std::size_t i, const rating::Rating &rating) {
                                       const std::scoped_lock lock(inbox->guard);
                                       inbox->ratings[rating::fingerprintOf(creatures[i])] = rating;
                                   })
                .size();
        },
        [this](std::size_t) {
            collect();
            want({});
        });
}

void Ratings::collect()
{
    std::unique_lock lock(m_inbox->guard);
    const QHash<std::size_t, rating::Rating> made = std::exchange(m_inbox->ratings, {});
    lock.unlock();
    m_known.insert(made);
    if (!made.isEmpty())
        emit rated();
}

void Ratings::want(const std::vector<Creature> &creatures)
{
    std::ranges::copy_if(creatures, std::back_inserter(m_queue),
                         [this](const Creature &creature) { return !of(creature); });
    if (!m_quiet.isRunning())
        start(m_quiet, std::exchange(m_queue, {}));
}

void Ratings::wantNow(const Creature &creature)
{
    if (const std::size_t wanted = rating::fingerprintOf(creature);
        std::exchange(m_wantedNow, wanted) != wanted || !m_now.isRunning())
        start(m_now, {creature});
}

void Ratings::rateAll(const std::vector<Creature> &creatures)
{
    start(m_all, creatures);
}

} // namespace sandtable
