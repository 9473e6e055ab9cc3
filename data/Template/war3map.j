// The map's script. `config` sets up the players, and `main` the game.
// Places are columns and rows of terrain.txt. Place, Win and the like come from the libraries that map.txt `Uses`,
// and 'Kcpt' and the like from the game's Units/Units.txt. A Units/Units.txt in this folder changes or adds units.
globals
    unit captain = null
    group wolves = null
    quest hunt = null
endglobals

function UnitFell takes nothing returns nothing
    if GetDyingUnit() == captain then
        call FailQuest(hunt)
        call Lose(User(), "The Captain has fallen.")
    elseif CountLiving(wolves) == 0 then
        call CompleteQuest(hunt)
        call Win(User(), "")
    endif
endfunction

function main takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 9)
    set captain = Place(User(), 'Kcpt', 7, 17)
    call PlaceMany(User(), 'kswd', 2, 9, 16, null)
    call Place(Wilds(), 'wden', 27, 7)
    set wolves = PlaceCamp(CAMP_WOLVES, 24, 10)
    set hunt = AddQuest(true, "Drive off the wolves", "They are at the end of the road. The Captain must survive.")
    call Mark(21, 11)
    call OnUnitEvent(EVENT_PLAYER_UNIT_DEATH, function UnitFell)
endfunction

function config takes nothing returns nothing
    call DefineSlot(0, MAP_CONTROL_USER, RACE_PREF_HUMAN, 7, 17)
endfunction
