#include "core/analysis/rating/quick_dice.h"

#include <Random123/philox.h>

namespace sandtable::rating {

void QuickDice::refill()
{
    for (std::size_t filled = 0; filled < m_bits.size();) {
        for (std::uint64_t word : r123::Philox4x64()({{m_calls++, m_stream, 0, 0}}, {{m_seed, 0}})) {
            for (int part = 0; part < 4; ++part, word >>= 16U)
                m_bits.at(filled++) = static_cast<std::uint16_t>(word);
        }
    }
    m_next = 0;
}

} // namespace sandtable::rating
