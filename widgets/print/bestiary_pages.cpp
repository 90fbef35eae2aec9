#include "core/analysis/rating/stat_block.h"
#include "widgets/print/products.h"

namespace sandtable {

Status addStatBlocks(Document &document, const PrintSource &source, const PrintRequest &request)
{
    struct Entry
    {
        QString text;
        Press::Type type;
        QRectF box;
    };
    const QRectF body = document.body();
    std::vector<std::vector<Entry>> pages;
    double top = body.bottom();
    // A heading asks for room for a line or two below it as well.
    const auto add = [&](const QString &text, const Press::Type &type, double before, double after) {
        const double height = Press::heightOf(text, body.width(), type);
        top += before;
        if (top + height + after > body.bottom()) {
            pages.emplace_back();
            top = body.top();
        }
        pages.back().push_back({text, type, {body.left(), top, body.width(), height}});
        top += height;
    };
    QString group;
    for (const Creature &creature : source.library.creatures) {
        if (!request.group.isEmpty() && creature.group != request.group)
            continue;
        if (std::exchange(group, creature.group) != creature.group)
            add(group, {11, QFont::Bold}, 9, 30);
        add(rating::statBlockOf(creature, source.ratings.value(rating::fingerprintOf(creature))).left(1000),
            {8.5}, 2, 0);
    }
    for (std::vector<Entry> &page : pages) {
        document.sheets.push_back({[entries = std::move(page)](Press &press) {
            for (const Entry &entry : entries)
                press.paragraph(entry.text, entry.box, entry.type);
        }});
    }
    return {};
}

} // namespace sandtable
