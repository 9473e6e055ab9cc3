#include "sim/orders/order_ids.h"

// Runs of consecutive numbers. A dash is a number with no name. The figures are the ones that map makers have
// collected, as listed by the Wurst standard library.
static const struct {
    int32_t first;
    const char *names;
} runs[] = {
    {851971, "smart stop"},
    {851980, "setrally getitem - attack attackground attackonce move - aimove - patrol - - holdposition build"},
    {851995, "humanbuild orcbuild nightelfbuild undeadbuild resumebuild - dropitem"},
    {852015, "detectaoe - resumeharvesting harvest - returnresources autoharvestgold autoharvestlumber"},
    {852023, "neutraldetectaoe repair repairon repairoff"},
    {852039, "revive selfdestruct selfdestructon selfdestructoff board forceboard - load unload unloadall"},
    {852049, "unloadallinstant loadcorpse - - loadcorpseinstant unloadallcorpses defend undefend dispel - - flare"},
    {852063, "heal healon healoff innerfire innerfireon innerfireoff invisibility - militiaconvert militia"},
    {852073, "militiaoff polymorph slow slowon slowoff - tankdroppilot tankloadpilot tankpilot townbellon"},
    {852083, "townbelloff - - avatar unavatar - blizzard divineshield undivineshield holybolt massteleport"},
    {852094, "resurrection thunderbolt thunderclap waterelemental - battlestations berserk bloodlust bloodluston"},
    {852103, "bloodlustoff devour evileye ensnare ensnareon ensnareoff healingward lightningshield purge - standdown"},
    {852114, "stasistrap - - - - chainlightning - earthquake farsight mirrorimage - shockwave spiritwolf stomp"},
    {852128, "whirlwind windwalk unwindwalk ambush autodispel autodispelon autodispeloff barkskin barkskinon"},
    {852137, "barkskinoff bearform unbearform corrosivebreath - loadarcher mounthippogryph cyclone detonate eattree"},
    {852147, "entangle entangleinstant faeriefire faeriefireon faeriefireoff - - - ravenform unravenform recharge"},
    {852158, "rechargeon rechargeoff rejuvination renew renewon renewoff roar root unroot - - - - entanglingroots"},
    {852173, "flamingarrowstarg flamingarrows unflamingarrows forceofnature immolation unimmolation manaburn"},
    {852180, "metamorphosis scout sentinel starfall tranquility acolyteharvest antimagicshell blight cannibalize"},
    {852189, "cripple curse curseon curseoff - - freezingbreath possession raisedead raisedeadon raisedeadoff"},
    {852200, "instant requestsacrifice restoration restorationon restorationoff sacrifice stoneform unstoneform"},
    {852209, "unholyfrenzy unsummon web webon weboff wispharvest auraunholy auravampiric animatedead carrionswarm"},
    {852219, "darkritual darksummoning deathanddecay deathcoil deathpact dreadlordinferno frostarmor frostnova sleep"},
    {852228, "darkconversion darkportal fingerofdeath firebolt inferno gold2lumber lumber2gold spies - rainofchaos"},
    {852238, "rainoffire request_hero disassociate revenge soulpreservation coldarrowstarg coldarrows uncoldarrows"},
    {852246, "creepanimatedead creepdevour creepheal creephealon creephealoff - creepthunderbolt creepthunderclap"},
    {852254, "poisonarrowstarg poisonarrows unpoisonarrows"},
    {852458, "frostarmoron frostarmoroff"},
    {852466, "awaken nagabuild - mount dismount - - cloudoffog controlmagic - - - magicdefense magicundefense"},
    {852480, "magicleash phoenixfire phoenixmorph spellsteal spellstealon spellstealoff banish drain flamestrike"},
    {852489, "summonphoenix ancestralspirit ancestralspirittarget - corporealform uncorporealform disenchant"},
    {852496, "etherealform unetherealform - spiritlink unstableconcoction healingwave hex voodoo ward autoentangle"},
    {852506, "autoentangleinstant coupletarget coupleinstant decouple - grabtree manaflareon manaflareoff phaseshift"},
    {852515, "phaseshifton phaseshiftoff phaseshiftinstant - - taunt vengeance vengeanceon vengeanceoff"},
    {852524, "vengeanceinstant blink fanofknives shadowstrike spiritofvengeance absorb - avengerform unavengerform"},
    {852533, "burrow unburrow - devourmagic - - flamingattacktarg flamingattack unflamingattack replenish"},
    {852543, "replenishon replenishoff replenishlife replenishlifeon replenishlifeoff replenishmana replenishmanaon"},
    {852550, "replenishmanaoff carrionscarabs carrionscarabson carrionscarabsoff carrionscarabsinstant impale"},
    {852556, "locustswarm - - - breathoffrost frenzy frenzyon frenzyoff mechanicalcritter mindrot neutralinteract"},
    {852568, "preservation sanctuary shadowsight spellshield spellshieldaoe spirittroll steal - attributemodskill"},
    {852577, "blackarrow blackarrowon blackarrowoff breathoffire charm - doom - drunkenhaze elementalfury"},
    {852587, "forkedlightning howlofterror manashieldon manashieldoff monsoon silence stampede summongrizzly"},
    {852595, "summonquillbeast summonwareagle tornado wateryminion battleroar channel parasite parasiteon"},
    {852603, "parasiteoff submerge unsubmerge"},
    {852630, "neutralspell"},
    {852651, "militiaunconvert clusterrockets - - - robogoblin unrobogoblin summonfactory - - - acidbomb"},
    {852663, "chemicalrage healingspray transmute - lavamonster soulburn volcano incineratearrow incineratearrowon"},
    {852672, "incineratearrowoff"},
};

enum { LONGEST_NAME = 40 };

static int32_t words_before(const char *names, const char *word) {
    int32_t count = 0;
    for (; names < word; names++) count += *names == ' ';
    return count;
}

int32_t order_id(const char *name) {
    char wanted[LONGEST_NAME + 1] = "";
    size_t size = name ? strnlen(name, sizeof wanted) : 0;
    if (size < 2 || size > LONGEST_NAME || memchr(name, ' ', size)) return 0;
    for (size_t i = 0; i < size; i++) wanted[i] = ascii_lower(name[i]);
    for (int32_t i = 0; i < COUNT_OF(runs); i++) {
        const char *names = runs[i].names;
        for (const char *at = names; (at = strstr(at, wanted)); at++)
            if ((at == names || at[-1] == ' ') && (!at[size] || at[size] == ' '))
                return runs[i].first + words_before(names, at);
    }
    return 0;
}

Span order_name(int32_t id) {
    int32_t run = COUNT_OF(runs) - 1;
    while (run > 0 && runs[run].first > id) run--;
    Span rest = span_of(runs[run].names), word;
    for (int32_t at = runs[run].first; span_split(&rest, ' ', &word); at++)
        if (at == id && word.size > 1) return word;
    return span_of("");
}
