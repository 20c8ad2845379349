#include "sentences/grammar.h"

// model/phrase.h says how a phrase is written. Of those that fit, the first is printed.

namespace hexwright::sentences {
namespace {

std::vector<PhraseGroup> framePhrases()
{
    return {
        {"line", {{{}, "abilities:ability+stop end?"}, {{}, "abilities:ability+stop end?", "*|- %1"}}},
        {"effectLine", {{{}, "effects end?"}}},
        {"end", {{Message::verbatim("."), "", ";"}}},
        {"stop", {{{}, "", ". / ;"}}},
        {"and", {{Message::tr("and"), "", "and if / ,"}}},
        {"then", {{Message::tr("and"), "", "and? then / , / ;|. then?"}}},
        {"comma", {{Message::verbatim(","), "", "and / ;"}}},
        {"ability", {{Message::tr("%1. %2"), "name:title rules", "%1 :|- %2"}, {{}, "rules"}}},
        {"rules",
         {{Message::tr("%1: %2"), "head effects", "%1 ,|-? %2"},
          {{}, "head term effects", "%1 : %2 ,|:|then|to? %3"},
          {{}, "head effects:single term", "%1 :|,? %2 %3"}}},
        {"head", {{{}, "occasion term*"}}},
        {"term",
         {{Message::tr("(%1)"), "detail+comma", "[ %1 ] / , for|with|costs? %1"},
          {Message::tr(", if %1"), "if:condition+and", "while %1 / only if %1 / as long as %1"}}},
        {"detail",
         {{Message::tr("%1 AP"), "ap:number"},
          {Message::tr("%1 Rad"), "rad:number"},
          {Message::tr("aimed at %1"), "aim:aim"},
          {Message::tr("range %1"), "range:number"},
          {Message::tr("%1% chance"), "chance:number", "%1 % / %1 percent chance? / chance %1 %? / a %1 % chance"},
          {Message::tr("cooldown %1"), "cooldown:number", "cooldown :|of? %1 rounds|turns? / cd %1"},
          {{}, "cooldown=1", "once a|per|each round"},
          {Message::tr("once"), "uses=1", "once a|per game / only once"},
          {Message::tr("%1 uses"), "uses:number", "%1 times|charges / uses :? %1"},
          {{}, "uses=2", "twice"}}},
        {"effects", {{{}, "effects:effect+then"}, {Message::tr("do nothing"), ""}}},
        {"single", {{{}, "only:effect"}}},
        {"trigger", {{{}, "when term*"}}},
    };
}

std::vector<PhraseGroup> occasionPhrases()
{
    return {
        {"occasion",
         {{Message::tr("When %1 uses an ability"), "on=use watch:any"},
          {Message::tr("When %1 arrives"), "on=arrive watch:any", "when %1 is? spawns|spawned|summoned"},
          {Message::tr("Each update, for %1"), "on=update watch:any"},
          {Message::tr("When %1 starts its turn"), "on=turnStart watch:any"},
          {Message::tr("When %1 ends its turn"), "on=turnEnd watch:any"},
          {Message::tr("When %1 enters a hex"), "on=enter watch:any", "when %1 moves|steps|enters"},
          {Message::tr("When an enemy comes within %1 of %2"), "on=approach range:number watch:any"},
          {Message::tr("When %1 merges"), "on=merge watch:any"},
          {Message::tr("Before %1 attacks"), "on=attack watch:any", "when %1 attacks"},
          {Message::tr("Before %1 is attacked"), "on=defend watch:any", "when %1 is attacked"},
          {Message::tr("Before %1 takes damage"), "on=harm watch:any", "when %1 takes damage"},
          {Message::tr("When %1 hits"), "on=hit watch:any"},
          {Message::tr("When %1 is struck"), "on=struck watch:any", "when %1 is hit"},
          {Message::tr("When %1 kills"), "on=kill watch:any"},
          {Message::tr("When %1 dies"), "on=death watch:any", "when %1 is killed|destroyed|downed"},
          {Message::tr("When used"), "on=use aim=self", "on? use / action|active|activate"},
          {Message::tr("Use on %1 within %2"), "on=use aim:aim range:number", "when? use|used on %1 within|in range? %2 hexes?"},
          {{}, "on=use aim:aim", "when? use|used on %1"},
          {Message::tr("Always"), "on=always", "passive|aura|constant"},
          {Message::tr("On arrival"), "on=arrive", "on arrive|arriving|spawn|summon / when summoned|spawned / when it arrives"},
          {Message::tr("Each update"), "on=update", "each round / on update / at the start of each round"},
          {Message::tr("At turn start"), "on=turnStart", "on? turn start / at? the start of its|your|each? turn"},
          {Message::tr("At turn end"), "on=turnEnd", "on? turn end / at? the end of its|your|each? turn"},
          {Message::tr("On entering a hex"), "on=enter", "on enter|entering|entry|step|move / when entered"},
          {Message::tr("When an enemy comes within %1"), "on=approach range:number", "when an enemy comes|moves|steps|approaches within %1 hexes?"},
          {{}, "on=approach", "when an enemy approaches / on approach"},
          {Message::tr("On merging"), "on=merge", "on merge"},
          {Message::tr("Before attacking"), "on=attack", "on attack / when attacking"},
          {Message::tr("Before being attacked"), "on=defend", "on defend|defence|defense / when attacked|defending"},
          {Message::tr("Before taking damage"), "on=harm", "on harm / when harmed|damaged"},
          {Message::tr("On hit"), "on=hit", "on a hit / after attacking / when it hits"},
          {Message::tr("When struck"), "on=struck", "on struck / when hit / after being attacked|hit"},
          {Message::tr("On a kill"), "on=kill", "after killing / when it kills"},
          {Message::tr("On death"), "on=death", "when killed|destroyed / when it dies / when this unit? dies"}}},
        {"aim",
         {{Message::tr("an ally"), "=ally"},
          {Message::tr("an enemy"), "=enemy"},
          {Message::tr("a free hex"), "=free", "a free|empty hex|tile"},
          {Message::tr("a hex"), "=hex", "a|any? hex|tile"},
          {{}, "=self", "self|itself|yourself / this unit"}}},
    };
}

std::vector<PhraseGroup> setPhrases()
{
    return {
        {"party",
         {{Message::tr("this unit"), "=self", "self|itself|you|yourself|me"},
          {Message::tr("the target"), "=target", "that hex"},
          {Message::tr("the victim"), "=victim", "the defender"},
          {Message::tr("the attacker"), "=attacker", "the killer"},
          {Message::tr("that enemy"), "=enemy", "the enemy"},
          {Message::tr("that unit"), "=unit", "that ally"},
          {Message::tr("it"), "=it", "them"},
          {Message::tr("the other"), "=other"},
          {Message::tr("the bearer"), "=bearer"}}},
        {"whom",
         {{{}, "party"},
          {Message::tr("each %1"), "pick=all noun filter*"},
          {{}, "nouns filter*", "each? %1"},
          {{}, "noun within=1 filter*", "each adjacent %1"},
          {{}, "nouns within=1 filter*", "each? adjacent %1"},
          {{}, "picked filter*"},
          {Message::tr("each of %1"), "several filter*", "%1"}}},
        {"where",
         {{Message::tr("each hex"), "pick=all place*", "each tile"},
          {Message::tr("a random hex"), "pick=random place*"},
          {{}, "within=1", "each adjacent hex|tile"},
          {{}, "whom"}}},
        {"any",
         {{Message::tr("an ally"), "pick=all side=allies filter*"},
          {Message::tr("an enemy"), "pick=all side=enemies filter*"},
          {Message::tr("any %1"), "pick=all noun filter*", "a %1"},
          {{}, "noun within=1 filter*", "a|any adjacent %1"},
          {{}, "picked filter*"},
          {Message::tr("one of %1"), "several filter*"}}},
        {"many",
         {{{}, "pick=all nouns filter*"},
          {{}, "noun filter*", "%1"},
          {{}, "nouns within=1 filter*", "adjacent %1"},
          {Message::tr("those that are %1"), "picked filter*"},
          {Message::tr("those among %1"), "several filter*"}}},
        {"picked",
         {{Message::tr("the nearest %1"), "pick=nearest count=1 noun"},
          {Message::tr("the weakest %1"), "pick=weakest count=1 noun"},
          {Message::tr("a random %1"), "pick=random count=1 noun", "1 random %1"}}},
        {"several",
         {{Message::tr("the %1 nearest %2"), "pick=nearest count:number nouns", "the nearest %1 %2"},
          {Message::tr("the %1 weakest %2"), "pick=weakest count:number nouns", "the weakest %1 %2"},
          {Message::tr("%1 random %2"), "pick=random count:number nouns"}}},
        {"noun",
         {{Message::tr("enemy %1"), "side=enemies sort"},
          {Message::tr("allied %1"), "side=allies sort"},
          {Message::tr("enemy"), "side=enemies", "enemy unit"},
          {Message::tr("ally"), "side=allies", "allied unit"},
          {{}, "sort"},
          {Message::tr("unit"), "side=both"}}},
        {"nouns",
         {{Message::tr("enemy %1"), "side=enemies sorts"},
          {Message::tr("allied %1"), "side=allies sorts"},
          {Message::tr("enemies"), "side=enemies", "enemy units"},
          {Message::tr("allies"), "side=allies", "allied units"},
          {{}, "sorts"},
          {Message::tr("units"), "side=both", "everyone|everybody"}}},
        {"sort",
         {{{}, "card:name"},
          {Message::tr("hero"), "kind=hero"},
          {Message::tr("drone"), "kind=drone"},
          {Message::tr("critter"), "kind=critter"},
          {Message::tr("breeder"), "kind=breeder"}}},
        {"sorts",
         {{Message::tr("%1 units"), "card:name", "%1"},
          {Message::tr("heroes"), "kind=hero"},
          {Message::tr("drones"), "kind=drone"},
          {Message::tr("critters"), "kind=critter"},
          {Message::tr("breeders"), "kind=breeder"}}},
        {"filter",
         {{Message::tr("of genus %1"), "genus:genus"},
          {Message::tr("of kind %1"), "kind:kind"},
          {Message::tr("with %1"), "status:name", "that has %1"},
          {{}, "place"},
          {Message::tr("(if %1)"), "if:condition+and"}}},
        {"place",
         {{Message::tr("at or next to %1"), "within=1 centre=yes around:party", "on or next|adjacent to %1"},
          {Message::tr("at or within %1 of %2"), "centre=yes within:number around:party", "at|on or within %1 hexes? of %2"},
          {Message::tr("on the hex of %1"), "within=0 around:party"},
          {Message::tr("next to %1"), "within=1 around:party", "adjacent to %1 / around|beside %1"},
          {Message::tr("within %1"), "around=self within:number", "within range? %1 hexes?"},
          {Message::tr("within %1 of %2"), "within:number around:party", "within %1 hexes of %2"},
          {Message::tr("in a line of %1"), "line:number", "in a line of? %1 hexes?"},
          {Message::tr("in the area %1"), "area:name"}}},
    };
}

std::vector<PhraseGroup> readingPhrases()
{
    return {
        {"condition",
         {{Message::tr("%1 has %2"), "of=status atLeast=1 whose:party card:status"},
          {Message::tr("%1 lacks %2"), "of=status atMost=0 whose:party card:status", "%1 does not have %2 / %1 has no %2"},
          {Message::tr("%1 is wild"), "of=seat atMost=0 whose:party"},
          {Message::tr("%1 is not wild"), "of=seat atLeast=1 whose:party"},
          {Message::tr("%1 is wounded"), "of=wounds atLeast=1 whose:party", "%1 is hurt|damaged"},
          {Message::tr("%1 is unhurt"), "of=wounds atMost=0 whose:party", "%1 is at full HP / %1 is not wounded"},
          {Message::tr("%1 has %2 %3"), "whose:party bounds asset"},
          {{}, "whose:party atMost:number asset", "%1 has %2 %3 or less|fewer"},
          {{}, "whose:party atLeast:number asset", "%1 has %2 %3 or more"},
          {Message::tr("there is %1"), "of=units atLeast=1 set:any"},
          {Message::tr("there are no %1"), "of=units atMost=0 set:many"},
          {Message::tr("%1 is %2"), "reading bounds"},
          {{}, "of=units bounds set:many", "there are %1 %2"}}},
        {"bounds",
         {{Message::tr("exactly %1"), "exactly:number", "%1"},
          {Message::tr("from %1 to %2"), "atLeast:number atMost:number", "between %1 and %2 / %1 to|- %2"},
          {Message::tr("at least %1"), "atLeast:number", "%1 or more"},
          {Message::tr("at most %1"), "atMost:number", "%1 or less|fewer"},
          {{}, "above:number", "more|greater than %1 / above|over %1"},
          {{}, "below:number", "less|fewer than %1 / below|under %1"}}},
        {"reading",
         {{{}, "times=1 quantity"},
          {Message::tr("twice %1"), "times=2 quantity", "double %1"},
          {Message::tr("minus %1"), "times=-1 quantity"},
          {Message::tr("%1 times %2"), "times:number quantity", "%1 *|x %2"}}},
        {"quantity",
         {{Message::tr("the damage dealt"), "of=dealt", "the damage taken|done / the damage to come"},
          {Message::tr("the distance to %1"), "of=distance towards:party"},
          {{}, "of=distance", "the distance"},
          {Message::tr("the number of %1"), "of=units set:many"},
          {Message::tr("the round"), "of=round", "the round number"},
          {{}, "of=counter tally"},
          {Message::tr("the presence of %1 on %2"), "of=status card:status whose:party"},
          {Message::tr("its %1"), "whose=it measure"},
          {Message::tr("%1's %2"), "whose:party measure", "the %2 of %1"},
          {{}, "measure", "own? %1"}}},
        {"measure", {{{}, "asset"}, {Message::tr("seat"), "of=seat"}, {Message::tr("tile level"), "of=level", "level"}}},
        {"asset",
         {{Message::tr("HP"), "of=hp", "hit points"},
          {Message::tr("wounds"), "of=wounds", "missing HP"},
          {Message::tr("figures"), "of=figures"},
          {Message::tr("anger"), "of=anger"},
          {Message::tr("Rad"), "of=rad"}}},
        {"tally",
         {{Message::tr("its counter %1"), "whose=it name:counter"},
          {Message::tr("%1's counter %2"), "whose:party name:counter", "%1 's %2 counter / the counter %2 of %1"},
          {Message::tr("the counter %1"), "name:counter", "the %1 counter"}}},
    };
}

/// What the phrases of model/effect_list.h are made of.
std::vector<PhraseGroup> effectPartPhrases()
{
    return {
        {"roll", {{{}, "number"}, {Message::tr("%1 to %2"), "least:number most:number", "%1 - %2"}}},
        {"amount", {{{}, "roll"}, {{}, "reading"}}},
        {"change", {{{}, "signed"}, {Message::tr("%1 to %2"), "least:signed most:signed"}}},
        {"boost", {{{}, "amount:change stat:stat"}, {{}, "amount:roll stat:plainStat", "%1 more|extra? %2"}, {{}, "amount:roll stat:stat", "%1 more|extra|bonus %2"}}},
        {"stat", {{Message::tr("damage"), "=damage"}, {Message::tr("HP"), "=hp", "max|maximum HP"}, {{}, "plainStat"}}},
        // "Give 2 damage" and "gain 2 HP" may not mean a bonus, so those two need their sign.
        {"plainStat",
         {{Message::tr("armour"), "=armour"},
          {Message::tr("AP"), "=ap"},
          {Message::tr("range"), "=range"},
          {Message::tr("AP per attack"), "=attackAp", "attack AP|cost"},
          {Message::tr("Rad cost"), "=cost", "cost"}}},
        {"rounds", {{Message::tr("1 round"), "=1", "a round|turn|update"}, {Message::tr("%1 rounds"), "number", "%1 turns|updates"}}},
        {"lasting", {{Message::tr("for %1"), "rounds:rounds"}, {{}, "rounds=0", "for good|ever / forever|permanently / until cured"}}},
        {"delay", {{Message::tr("after %1"), "after:rounds", "in %1 / %1 later"}, {{}, "after=1", "next round|update"}}},
        {"hexes", {{Message::tr("1 hex"), "=1"}, {Message::tr("%1 hexes"), "roll", "%1 tiles?"}, {{}, "reading"}}},
        {"hexesBack", {{Message::tr("1 hex"), "=-1"}, {Message::tr("%1 hexes"), "negative", "%1 tiles?"}}},
        {"collision", {{Message::tr("with %1 collision damage"), "collide:number"}}},
        {"cell", {{Message::tr("%1,%2"), "q:number r:number"}}},
        {"figures", {{Message::tr("%1 × %2"), "count:number card:name", "%1 x? %2"}, {{}, "card:name"}, {{}, "card:name", "a %1"}}},
        {"route", {{Message::tr("along %1"), "lane:lane", "along|on|down the lane? %1"}}},
        {"evolving",
         {{Message::tr("(only %1)"), "card:name"},
          {Message::tr("(only genus %1)"), "genus:genus"},
          {Message::tr("(all of them)"), "count=0"},
          {Message::tr("(at most %1)"), "count:number", "( up to %1 )"}}},
        {"trait",
         {{Message::tr("flies"), "trait=flies", "can fly / has|gain|is? flying|flight"},
          {Message::tr("attacks without sight"), "trait=lobs", "lobs"},
          {Message::tr("ignores armour"), "trait=pierces", "pierces armour?"},
          {Message::tr("is stunned"), "trait=stunned", "stunned"},
          {Message::tr("is rooted"), "trait=rooted", "rooted / cannot move"},
          {Message::tr("is disarmed"), "trait=disarmed", "disarmed / cannot attack"},
          {Message::tr("is immune to %1"), "trait=immune card:status", "immune to %1"},
          {Message::tr("is immune to every status"), "trait=immune", "is? immune / immune to each status"},
          {Message::tr("is steady"), "trait=steady", "steady / cannot be pushed"},
          {Message::tr("is hidden"), "trait=hidden", "is? hidden|invisible"},
          {Message::tr("taunts"), "trait=taunts", "taunts enemies"},
          {Message::tr("holds enemies that step next to it"), "trait=holds", "holds enemies?"}}},
    };
}

/// Only a few kinds of card can stand on the board, so the others keep the names that they have in files.
PhraseGroup kindPhrases()
{
    static const std::vector<std::string> meanings = [] {
        std::vector<std::string> each;
        for (const std::string_view kind : namesOf(CardKind{}))
            each.push_back('=' + std::string(kind));
        return each;
    }();
    PhraseGroup group{"kind"};
    for (const std::string& meaning : meanings)
        group.phrases.push_back({Message::verbatim(meaning.substr(1)), meaning});
    return group;
}

} // namespace

std::vector<PhraseGroup> phraseGroups()
{
    std::vector<PhraseGroup> groups{kindPhrases()};
    for (const auto& some : {framePhrases, occasionPhrases, setPhrases, readingPhrases, effectPartPhrases})
        std::ranges::move(some(), std::back_inserter(groups));
    return groups;
}

} // namespace hexwright::sentences
