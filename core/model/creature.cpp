#include "core/model/creature.h"

#include "core/base/limits.h"

#include <QRegularExpression>

namespace sandtable {

QString Creature::damageText() const
{
    QStringList parts;
    for (const Weapon &weapon : routine)
        parts << weapon.damage.text();
    return parts.join(u'/');
}

std::vector<Ability> abilitiesOf(const Creature &creature)
{
    std::vector<Ability> abilities;
    if (creature.abilities.isEmpty())
        return abilities;
    static const QRegularExpression separators(R"([,;\n])");
    static const QRegularExpression withFigure(R"(^(.*\p{L}) ?[( ] ?([-+]?[0-9]{1,4}) ?\)?$)");
    for (const QString &part : creature.abilities.split(separators, Qt::SkipEmptyParts)) {
        Ability ability{part.simplified().replace(u'−', u'-'), {}};
        if (const QRegularExpressionMatch match = withFigure.match(ability.name); match.hasMatch())
            ability = {match.captured(1), {}, match.captured(2).toInt()};
        ability.key = ability.name.toLower().removeIf([](QChar letter) { return !letter.isLetter(); });
        if (!ability.key.isEmpty() && std::ssize(abilities) < limits::listEntries)
            abilities.push_back(std::move(ability));
    }
    return abilities;
}

} // namespace sandtable
