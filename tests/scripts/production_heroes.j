// run: --map tests/maps/production
// Training and reviving heroes.

function test_a_token_pays_for_the_first_hero takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call SetPlayerState(Player(0), ConvertPlayerState(3), 1)
    call IssueImmediateOrderById(hall, 'Pone')
    call Cancel(hall)
    call TestAssertInt(GetPlayerState(Player(0), ConvertPlayerState(3)), 1, "the token comes back")
    call TestAssert(IssueImmediateOrderById(hall, 'Pone'), "the first")
    call TestAssertInt(Gold(), 5000, "free")
    call TestAssert(not IssueImmediateOrderById(hall, 'Ptwo'), "the second needs a keep")
    call Make('pkep', 1024, 0)
    call TestAssert(IssueImmediateOrderById(hall, 'Ptwo'), "the second")
    call TestAssertInt(Gold(), 4600, "paid for")
endfunction

function test_a_dead_hero_counts_toward_the_limit takes nothing returns nothing
    local unit hall = Make('pkep', 0, 0)
    call SetPlayerTechMaxAllowed(Player(0), 'HERO', 1)
    call KillUnit(Make('Pone', 600, 0))
    call TestAssert(not IssueImmediateOrderById(hall, 'Ptwo'), "another hero")
    call TestAssert(IssueImmediateOrderById(hall, 'prec'), "another unit")
endfunction

function Fallen takes nothing returns unit
    local unit hero = Make('Pone', 1500, 0)
    call SetHeroLevel(hero, 3, false)
    call KillUnit(hero)
    call TestWait(10)
    return hero
endfunction

function test_an_altar_revives_by_level takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    local unit hero = Fallen()
    call TestAssert(not IssueTargetOrder(hall, "revive", Make('prec', -900, 0)), "no hero")
    call TestAssert(IssueTargetOrder(hall, "revive", hero), "the order")
    call TestAssert(not IssueTargetOrder(Make('phal', 0, 1024), "revive", hero), "twice")
    call TestAssertInt(Gold(), 5000 - 240, "six tenths of its cost")
    call TestAssertInt(Food(), 7, "food")
    call IssuePointOrder(hall, "setrally", 0, -900)
    call TestReload()
    call TestWait(38.9)
    call TestAssertReal(GetWidgetLife(hero), 0, 0, "just before")
    call TestWait(5)
    call TestAssertReal(GetUnitY(hero), -900, 30, "at the rally point")
    call TestAssertInt(Food(), 7, "food")
    call TestAssertString(heard, "44 46 ", "events")
endfunction

function test_a_revival_is_refunded_when_the_hero_comes_back_otherwise takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    local unit hero = Fallen()
    call IssueTargetOrder(hall, "revive", hero)
    call IssueImmediateOrderById(hall, 'prec')
    call ReviveHero(hero, 900, 0, false)
    call TestWait(1)
    call TestAssertInt(Gold(), 4900, "gold")
    call TestAssertInt(Food(), 7, "food of the hero and the next in the queue")
    call TestAssertString(heard, "44 46 45 32 ", "events")
endfunction
