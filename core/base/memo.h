#pragma once

#include <QMutex>

#include <array>
#include <boost/container_hash/hash.hpp>
#include <cstdint>
#include <unordered_map>

namespace sandtable {

/// Small answers that are slow to work out, each under a few numbers that are all that it depends on.
class Memo
{
public:
    using Key = std::array<std::int64_t, 5>;

    template <class Work>
    int recall(const Key &key, const Work &work)
    {
        const QMutexLocker lock(&m_guard);
        const auto [entry, isNew] = m_answers.try_emplace(key);
        return isNew ? entry->second = work() : entry->second;
    }

private:
    QMutex m_guard;
    std::unordered_map<Key, int, boost::hash<Key>> m_answers;
};

} // namespace sandtable
