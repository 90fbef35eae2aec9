#include "core/rules/terms.h"

#include "core/base/tr.h"

namespace sandtable {

namespace {

QString valueText(const Terms &terms, const Term &term)
{
    return &term == &terms.front() ? QString::number(term.value) : signedText(term.value);
}

} // namespace

void add(Terms &terms, const Phrase &label, int value)
{
    if (value != 0)
        terms.push_back({label, value});
}

void addConditions(Terms &terms, const Unit &unit, int Condition::*bonus, int sign)
{
    for (const Condition &condition : unit.conditions)
        add(terms, verbatim(condition.name), sign * (condition.*bonus));
}

Phrase verbatim(const QString &name)
{
    return {"named", {{"name", name}}};
}

int sum(const Terms &terms)
{
    int total = 0;
    for (const Term &term : terms)
        total += term.value;
    return total;
}

QJsonArray factsOf(const Terms &terms)
{
    QJsonArray facts;
    for (const Term &term : terms)
        facts << Phrase{"term", {{"label", term.label}, {"value", valueText(terms, term)}}};
    return facts;
}

std::vector<Line> linesOf(const Terms &terms, const QString &totalLabel, const Phrasebook &book)
{
    std::vector<Line> lines;
    for (const Term &term : terms)
        lines.push_back({say(term.label, book), valueText(terms, term)});
    lines.push_back({totalLabel, QString::number(sum(terms)), true});
    return lines;
}

int needOf(const Terms &terms)
{
    return (2 * terms.front().value) - sum(terms);
}

std::vector<Line> linesToReach(const Terms &terms, const Phrasebook &book)
{
    std::vector<Line> lines = linesOf(terms, Tr::tr("Needs"), book);
    lines.back().value = QString::number(needOf(terms)).replace(u'-', u'−');
    return lines;
}

} // namespace sandtable
