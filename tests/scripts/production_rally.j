// run: --map tests/maps/production
// Rally points and exits.

function Train takes unit hall, real seconds returns nothing
    call TestAssert(IssueImmediateOrderById(hall, 'prec'), "training")
    call TestWait(10 + seconds)
endfunction

function test_a_recruit_walks_to_the_rally_point takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call TestAssert(GetUnitRallyUnit(hall) == hall, "itself at first")
    call TestAssert(IssuePointOrder(hall, "smart", 900, 700), "a right click")
    call TestReload()
    call TestAssertReal(GetLocationX(GetUnitRallyPoint(hall)), 900, 0, "the point")
    call TestAssert(GetUnitRallyUnit(hall) == null, "no unit")
    call Train(hall, 0.025)
    call TestAssert(GetUnitX(recruit) > 250 and GetUnitY(recruit) > 250, "out on that side")
    call TestWait(5)
    call TestAssertReal(GetUnitX(recruit) + GetUnitY(recruit), 1600, 30, "arrived")
endfunction

function test_a_rally_point_follows_its_target takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    local unit leader = Make('prec', 900, 0)
    local destructable tree = CreateDestructable('Dtre', 0, 1024, 0, 1, 0)
    call TestAssert(IssueTargetOrder(hall, "setrally", leader), "on a unit")
    call SetUnitPosition(leader, -1500, 0)
    call Train(hall, 8)
    call TestAssert(GetUnitRallyUnit(hall) == leader and IsUnitInRange(recruit, leader, 350), "with the leader")
    call IssueTargetOrder(hall, "smart", tree)
    call TestAssert(GetUnitRallyDestructable(hall) == tree, "on a tree")
endfunction

function test_only_the_rally_ability_gives_a_rally_point takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call TestAssert(not IssuePointOrder(Make('kfrm', 1024, 0), "setrally", 0, 900), "a croft")
    call TestAssert(UnitRemoveAbility(hall, 'ARal'), "a hall has it")
    call TestAssert(not IssuePointOrder(hall, "setrally", 0, 900), "without it")
    call TestAssert(GetUnitRallyPoint(hall) == null, "no point")
endfunction

// Crofts along the sides of a box, whose corners are the centres of the corner crofts.
function Fence takes real left, real bottom, real right, real top returns nothing
    local real x = left
    local real y
    loop
        exitwhen x > right
        set y = bottom
        loop
            exitwhen y > top
            if x == left or x == right or y == bottom or y == top then
                call Make('kfrm', x, y)
            endif
            set y = y + 128
        endloop
        set x = x + 128
    endloop
endfunction

function CanLeave takes nothing returns boolean
    call IssuePointOrder(recruit, "move", 2000, 2000)
    call TestWait(20)
    return IsUnitInRangeXY(recruit, 2000, 2000, 50)
endfunction

function test_a_recruit_avoids_a_pocket_at_the_usual_corner takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call Fence(-384, -448, -128, -192)
    call Train(hall, 0.1)
    call TestAssert(IsUnitInRangeXY(recruit, 0, 0, 320), "still beside the hall")
    call TestAssert(CanLeave(), "free")
endfunction

function test_a_recruit_gets_out_of_a_walled_in_building takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call Fence(-448, -448, 448, 448)
    call Train(hall, 0.1)
    call TestAssert(CanLeave(), "free")
endfunction

function test_a_recruit_stays_inside_a_walled_town takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call Fence(-448, -448, 1472, 1472)
    call Train(hall, 0.1)
    call TestAssertReal(GetUnitY(recruit), -272, 0.1, "the usual place")
endfunction
