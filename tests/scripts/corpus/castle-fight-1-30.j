// Each building trains units by itself, and they march on the other team's castle.
globals
    constant string HUMAN_ALLIANCE = "creepanimatedead" // the order of its button
    constant integer BARRACKS = 'h000'
    player firstUser = Player(0)
    unit firstBuilder = null
endglobals

function test_opening takes nothing returns nothing
    call TestWait(22)
    call TestClickDialog(firstUser, 0)
    call TestWait(1)
    call TestAssertString(TestDialogButton(firstUser, 0), "Pick your race!", "the second question")
    call TestClickDialog(firstUser, 0)
    call TestWait(12)
    call TestOrder(firstUser, FirstOfGroup(GetUnitsOfPlayerAndTypeId(firstUser, 'h033')), OrderId(HUMAN_ALLIANCE))
    call TestWait(25)
    set firstBuilder = FirstOfGroup(GetUnitsOfPlayerAndTypeId(firstUser, 'h00C'))
    call TestAssert(firstBuilder != null, "a human builder")
    call TestAssertInt(GetPlayerState(firstUser, PLAYER_STATE_RESOURCE_LUMBER), 125, "lumber")
endfunction

function test_a_barracks_sends_footmen_against_the_other_castle takes nothing returns nothing
    local unit castle = null
    call test_opening()
    set castle = FirstOfGroup(GetUnitsInRangeOfLocAll(100, Location(4944, 0)))
    call TestAssert(GetUnitTypeId(castle) == 'hcas' and IsUnitEnemy(castle, firstUser), "the other castle")
    call TestOrderPoint(firstUser, firstBuilder, BARRACKS, -4200, 640)
    call TestWait(10)
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId(BARRACKS, firstUser), 1, "barracks")
    call TestAssert(GetPlayerState(firstUser, PLAYER_STATE_RESOURCE_LUMBER) > 125, "it has earned lumber")
    call TestWait(45)
    call TestAssert(CountLivingPlayerUnitsOfTypeId('hfoo', firstUser) >= 2, "footmen, with no order given")
    call TestReload()
    call TestWait(60)
    call TestAssert(GetUnitLifePercent(castle) < 100, "the castle is under attack")
endfunction
