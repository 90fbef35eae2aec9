#pragma once

#include "core/model/battle.h"
#include "core/model/ledger.h"
#include "core/model/phrase.h"
#include "core/storage/json_codec.h"

#include <array>

/// The save format's names. Saved files depend on each of them, so a member may be renamed but a key may not.
namespace sandtable::json {

template <>
inline constexpr auto schema<Calling> = std::array{"monster", "man-at-arms", "fighter"};
template <>
inline constexpr auto schema<Shape> =
    std::array{"circle", "cone", "line", "rectangle", "wall", "ring", "aura"};
template <>
inline constexpr auto schema<SaveEffect> = std::array{"none", "half", "negates"};
template <>
inline constexpr auto schema<Affects> = std::array{"all", "friends", "enemies"};
template <>
inline constexpr auto schema<Badge> = std::array{"circle", "diamond", "triangle", "square", "cross", "ring"};
template <>
inline constexpr auto schema<Terrain> =
    std::array{"hill", "gully",        "rough", "marsh", "woods",  "lake",     "river", "ford",
               "road", "entrenchment", "wall",  "gate",  "breach", "building", "mark",  "label"};
template <>
inline constexpr auto schema<GroundUnit> = std::array{"ft", "yd", "mi", "m", "km"};
template <>
inline constexpr auto schema<GridShape> = std::array{"squares", "hex-columns", "hex-rows"};
template <>
inline constexpr auto schema<Level> = std::array{"ground", "wall", "flying"};
template <>
inline constexpr auto schema<Departure> = std::array{"none", "fled", "captured"};
template <>
inline constexpr auto schema<Altitude> = std::array{"ground", "air", "both"};
template <>
inline constexpr auto schema<Disclosure> = std::array{"unknown", "name", "everything", "own"};

template <>
inline constexpr auto schema<Position> = std::tuple{
    Member{"x", &Position::x},
    Member{"y", &Position::y},
};

template <>
inline constexpr auto schema<Pose> = std::tuple{
    Member{"at", &Pose::at},
    Member{"facing", &Pose::facing},
};

template <>
inline constexpr auto schema<Ground> = std::tuple{
    Member{"distance", &Ground::distance},
    Member{"unit", &Ground::unit},
};

template <>
inline constexpr auto schema<StackLimits> = std::tuple{
    Member{"normal", &StackLimits::normal},
    Member{"most", &StackLimits::most},
};

template <>
inline constexpr auto schema<Scale> = std::tuple{
    Member{"ground", &Scale::ground},
    Member{"figureRatio", &Scale::figureRatio},
    Member{"indoors", &Scale::indoors},
    Member{"unlinkedRound", &Scale::unlinkedRound},
    Member{"fixedCastingTimes", &Scale::fixedCastingTimes},
    Member{"outdoorRangeInch", &Scale::outdoorRangeInch},
    Member{"stackAtTenYards", &Scale::stackAtTenYards},
    Member{"tightMovePercent", &Scale::tightMovePercent},
};

template <>
inline constexpr auto schema<Weapon> = std::tuple{
    Member{"name", &Weapon::name},
    Member{"damage", &Weapon::damage},
    Member{"damageLarge", &Weapon::damageLarge},
    Member{"lengthInches", &Weapon::lengthInches},
    Member{"speed", &Weapon::speed},
    Member{"rate", &Weapon::rate},
    Member{"shortRange", &Weapon::shortRange},
    Member{"mediumRange", &Weapon::mediumRange},
    Member{"longRange", &Weapon::longRange},
    Member{"withShield", &Weapon::withShield},
    Member{"inRain", &Weapon::inRain},
};

template <>
inline constexpr auto schema<HitBonus> = std::tuple{
    Member{"name", &HitBonus::name},
    Member{"toHit", &HitBonus::toHit},
};

template <>
inline constexpr auto schema<Power> = std::tuple{
    Member{"spell", &Power::spell},
    Member{"uses", &Power::uses},
};

template <>
inline constexpr auto schema<Creature> = std::tuple{
    Member{"name", &Creature::name},
    Member{"group", &Creature::group},
    Member{"emblem", &Creature::emblem},
    Member{"hitDice", &Creature::hitDice},
    Member{"hitPoints", &Creature::hitPoints},
    Member{"armourClass", &Creature::armourClass},
    Member{"shield", &Creature::shield},
    Member{"calling", &Creature::calling},
    Member{"thac0", &Creature::thac0},
    Member{"save", &Creature::save},
    Member{"morale", &Creature::morale},
    Member{"move", &Creature::move},
    Member{"size", &Creature::size},
    Member{"large", &Creature::large},
    Member{"lone", &Creature::lone},
    Member{"routine", &Creature::routine},
    Member{"routinesARound", &Creature::routinesARound},
    Member{"missile", &Creature::missile},
    Member{"edge", &Creature::edge},
    Member{"regeneration", &Creature::regeneration},
    Member{"powers", &Creature::powers},
    Member{"notes", &Creature::notes},
    Member{"abilities", &Creature::abilities},
    Member{"traits", &Creature::traits},
};

template <>
inline constexpr auto schema<Condition> = std::tuple{
    Member{"key", &Condition::key},
    Member{"name", &Condition::name},
    Member{"mark", &Condition::mark},
    Member{"toHit", &Condition::toHit},
    Member{"exposure", &Condition::exposure},
    Member{"save", &Condition::save},
    Member{"morale", &Condition::morale},
    Member{"movePercent", &Condition::movePercent},
    Member{"helpless", &Condition::helpless},
    Member{"rounds", &Condition::rounds},
    Member{"lastRound", &Condition::lastRound},
};

template <>
inline constexpr auto schema<Spell> = std::tuple{
    Member{"name", &Spell::name},
    Member{"shape", &Spell::shape},
    Member{"size", &Spell::size},
    Member{"width", &Spell::width},
    Member{"range", &Spell::range},
    Member{"damage", &Spell::damage},
    Member{"save", &Spell::save},
    Member{"affects", &Spell::affects},
    Member{"maxHitDice", &Spell::maxHitDice},
    Member{"condition", &Spell::condition},
    Member{"rounds", &Spell::rounds},
    Member{"repeats", &Spell::repeats},
    Member{"castingSegments", &Spell::castingSegments},
    Member{"delayRounds", &Spell::delayRounds},
    Member{"colour", &Spell::colour},
};

template <>
inline constexpr auto schema<Activity> = std::tuple{
    Member{"round", &Activity::round},
    Member{"trail", &Activity::trail},
    Member{"moved", &Activity::moved},
    Member{"shot", &Activity::shot},
    Member{"struck", &Activity::struck},
    Member{"turnedOver", &Activity::turnedOver},
    Member{"testedMorale", &Activity::testedMorale},
    Member{"foes", &Activity::foes},
    Member{"traits", &Activity::traits},
};

template <>
inline constexpr auto schema<Block> = std::tuple{
    Member{"figures", &Block::figures},
    Member{"files", &Block::files},
    Member{"base", &Block::base},
};

template <>
inline constexpr auto schema<Unit> = std::tuple{
    Member{"id", &Unit::id},
    Member{"side", &Unit::side},
    Member{"name", &Unit::name},
    Member{"creature", &Unit::creature},
    Member{"count", &Unit::count},
    Member{"leaders", &Unit::leaders},
    Member{"damage", &Unit::damage},
    Member{"pose", &Unit::pose},
    Member{"layer", &Unit::layer},
    Member{"formation", &Unit::formation},
    Member{"colour", &Unit::colour},
    Member{"going", &Unit::going},
    Member{"hidden", &Unit::hidden},
    Member{"notes", &Unit::notes},
    Member{"conditions", &Unit::conditions},
    Member{"ammunition", &Unit::ammunition},
    Member{"chargedInRound", &Unit::chargedInRound},
    Member{"latest", &Unit::latest},
    Member{"previous", &Unit::previous},
    Member{"level", &Unit::level},
    Member{"portrait", &Unit::portrait},
    Member{"shown", &Unit::shown},
    Member{"inReserve", &Unit::inReserve},
    Member{"arrivesInRound", &Unit::arrivesInRound},
    Member{"troop", &Unit::troop},
    Member{"departure", &Unit::departure},
    Member{"writtenOff", &Unit::writtenOff},
    Member{"block", &Unit::block},
    Member{"traits", &Unit::traits},
};

template <>
inline constexpr auto schema<Side> = std::tuple{
    Member{"id", &Side::id},       Member{"name", &Side::name},   Member{"colour", &Side::colour},
    Member{"badge", &Side::badge}, Member{"shown", &Side::shown},
};

template <>
inline constexpr auto schema<Area> = std::tuple{
    Member{"id", &Area::id},
    Member{"spell", &Area::spell},
    Member{"origin", &Area::origin},
    Member{"direction", &Area::direction},
    Member{"path", &Area::path},
    Member{"caster", &Area::caster},
    Member{"side", &Area::side},
    Member{"strikesInRound", &Area::strikesInRound},
    Member{"lastRound", &Area::lastRound},
    Member{"altitude", &Area::altitude},
    Member{"secret", &Area::secret},
};

template <>
inline constexpr auto schema<Feature> = std::tuple{
    Member{"id", &Feature::id},
    Member{"kind", &Feature::kind},
    Member{"points", &Feature::points},
    Member{"width", &Feature::width},
    Member{"contours", &Feature::contours},
    Member{"facing", &Feature::facing},
    Member{"frontage", &Feature::frontage},
    Member{"depth", &Feature::depth},
    Member{"text", &Feature::text},
    Member{"secret", &Feature::secret},
    Member{"open", &Feature::open},
    Member{"tall", &Feature::tall},
    Member{"structure", &Feature::structure},
    Member{"damage", &Feature::damage},
};

template <>
inline constexpr auto schema<Backdrop> = std::tuple{
    Member{"picture", &Backdrop::picture}, Member{"pixelsAcross", &Backdrop::pixelsAcross},
    Member{"corner", &Backdrop::corner},   Member{"width", &Backdrop::width},
    Member{"depth", &Backdrop::depth},
};

template <>
inline constexpr auto schema<Fog> = std::tuple{
    Member{"cell", &Fog::cell},
    Member{"columns", &Fog::columns},
    Member{"rows", &Fog::rows},
    Member{"edges", &Fog::edges},
};

template <>
inline constexpr auto schema<Setup> = std::tuple{
    Member{"name", &Setup::name},
    Member{"rulebook", &Setup::rulebook},
    Member{"scale", &Setup::scale},
    Member{"width", &Setup::width},
    Member{"depth", &Setup::depth},
    Member{"grid", &Setup::grid},
    Member{"snapToGrid", &Setup::snapToGrid},
    Member{"gridSquare", &Setup::gridSquare},
    Member{"gridShape", &Setup::gridShape},
    Member{"coordinates", &Setup::coordinates},
    Member{"backdrop", &Setup::backdrop},
    Member{"fog", &Setup::fog},
    Member{"rulings", &Setup::rulings},

};

template <>
inline constexpr auto schema<DiceState> = std::tuple{
    Member{"seed", &DiceState::seed},
    Member{"used", &DiceState::used},
};

template <>
inline constexpr auto schema<RealDie> = std::tuple{
    Member{"name", &RealDie::name},
    Member{"counts", &RealDie::counts},
    Member{"inUse", &RealDie::inUse},
};

template <>
inline constexpr auto schema<LeaderFate> = std::tuple{
    Member{"name", &LeaderFate::name},
    Member{"wounds", &LeaderFate::wounds},
    Member{"hitPoints", &LeaderFate::hitPoints},
};

template <>
inline constexpr auto schema<Survivors> = std::tuple{
    Member{"unit", &Survivors::unit},
    Member{"figures", &Survivors::figures},
    Member{"healthPercent", &Survivors::healthPercent},
    Member{"stragglers", &Survivors::stragglers},
    Member{"leaders", &Survivors::leaders},
    Member{"prisoners", &Survivors::prisoners},
};

template <>
inline constexpr auto schema<Outcome> = std::tuple{
    Member{"victor", &Outcome::victor},
    Member{"survivors", &Outcome::survivors},
};

template <>
inline constexpr auto schema<Progress> = std::tuple{
    Member{"round", &Progress::round},       Member{"clock", &Progress::clock},
    Member{"phase", &Progress::phase},       Member{"initiative", &Progress::initiative},
    Member{"dice", &Progress::dice},         Member{"lastSerial", &Progress::lastSerial},
    Member{"realDice", &Progress::realDice}, Member{"outcome", &Progress::outcome},
    Member{"traits", &Progress::traits},
};

template <>
inline constexpr auto schema<Phrase> = std::tuple{
    Member{"key", &Phrase::key},
    Member{"facts", &Phrase::facts},
};

template <>
inline constexpr auto schema<Event> = std::tuple{
    Member{"phrase", &Event::phrase},
    Member{"units", &Event::units},
    Member{"headline", &Event::headline},
};

template <>
inline constexpr auto schema<Tiding> = std::tuple{
    Member{"phrase", &Tiding::phrase},
    Member{"dice", &Tiding::dice},
};

template <>
inline constexpr auto schema<Roll> = std::tuple{
    Member{"count", &Roll::count},   Member{"sides", &Roll::sides}, Member{"bonus", &Roll::bonus},
    Member{"result", &Roll::result}, Member{"pool", &Roll::pool},   Member{"typed", &Roll::typed},
};

template <>
inline constexpr auto schema<Service::Kind> =
    std::array{"fought", "rested", "recruited", "joined", "ransomed"};

template <>
inline constexpr auto schema<Bookmark> = std::tuple{
    Member{"step", &Bookmark::step},
    Member{"name", &Bookmark::name},
};

template <>
inline constexpr auto schema<Chapter> = std::tuple{
    Member{"id", &Chapter::id},
    Member{"origin", &Chapter::origin},
    Member{"fight", &Chapter::fight},
    Member{"date", &Chapter::date},
    Member{"bookmarks", &Chapter::bookmarks},
    Member{"accepted", &Chapter::accepted},
    Member{"sharesLosses", &Chapter::sharesLosses},
};

template <>
inline constexpr auto schema<Service> = std::tuple{
    Member{"kind", &Service::kind},
    Member{"fight", &Service::fight},
    Member{"title", &Service::title},
    Member{"date", &Service::date},
    Member{"figures", &Service::figures},
    Member{"prisoners", &Service::prisoners},
    Member{"healthPercent", &Service::healthPercent},
    Member{"fates", &Service::fates},
    Member{"newLeaders", &Service::newLeaders},
    Member{"joiner", &Service::joiner},
};

template <>
inline constexpr auto schema<Troop> = std::tuple{
    Member{"id", &Troop::id},
    Member{"raised", &Troop::raised},
    Member{"raisedIn", &Troop::raisedIn},
    Member{"record", &Troop::record},
    Member{"disbanded", &Troop::disbanded},
};

template <>
inline constexpr auto schema<Ledger> = std::tuple{
    Member{"chapters", &Ledger::chapters}, Member{"armies", &Ledger::armies},
    Member{"troops", &Ledger::troops},     Member{"creatures", &Ledger::creatures},
    Member{"spells", &Ledger::spells},
};

} // namespace sandtable::json
