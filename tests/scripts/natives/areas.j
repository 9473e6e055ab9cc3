// run: --map tests/maps/natives
// Locations, rects, regions, the ground, groups and their orders.
globals
    group found = CreateGroup()
endglobals

function test_rects takes nothing returns nothing
    local location corner = Location(0, 0)
    local rect box = RectFromLoc(Location(100, 200), Location(300, 600))
    call TestAssert(GetRectCenterX(box) == 200 and GetRectCenterY(box) == 400, "centre")
    call SetRect(box, 50, 60, 10, 20)
    call TestAssert(GetRectMaxX(box) == 50 and GetRectMinY(box) == 20, "corners are sorted")
    call MoveRectTo(box, 0, 0)
    call TestAssert(GetRectMaxX(box) == 20 and GetRectMinY(box) == -20, "moved")
    call MoveLocation(corner, 500, 700)
    call MoveRectToLoc(box, corner)
    call TestAssert(GetRectMaxX(box) == 520 and GetRectMinY(box) == 680, "to a location")
    call SetRectFromLoc(box, Location(1, 2), corner)
    call TestAssert(GetRectMaxX(box) == 500 and GetRectMinY(box) == 2, "from two")
    call RemoveRect(box)
    call Near(GetRectMaxX(box), 0, "removed")
endfunction

function test_regions_hold_whole_cells takes nothing returns nothing
    local region zone = CreateRegion()
    set one = Make(0, 'kswd', 10, 10)
    call RegionAddCell(zone, 20, 20)
    call RegionAddCellAtLoc(zone, Location(100, 100))
    call TestAssert(IsUnitInRegion(zone, one) and IsLocationInRegion(zone, Location(127, 96)), "added")
    call RegionClearCellAtLoc(zone, Location(110, 110))
    call TestAssert(IsUnitInRegion(zone, one) and not IsLocationInRegion(zone, Location(100, 100)), "a cell cleared")
    call RegionClearRect(zone, Rect(0, 0, 5, 5))
    call TestAssert(not IsUnitInRegion(zone, one), "a rect cleared")
    call RegionAddCell(zone, 20, 20)
    call RemoveRegion(zone)
    call TestAssert(not IsUnitInRegion(zone, one), "removed")
endfunction

function test_blight takes nothing returns nothing
    call SetBlightPoint(Player(0), 0, 0, true)
    call SetBlightLoc(Player(0), Location(1024, 0), 300, true)
    call SetBlightRect(Player(0), Rect(2000, 0, 2500, 500), true)
    call TestAssert(IsPointBlighted(0, 0) and IsPointBlighted(1200, 0) and IsPointBlighted(2400, 400), "laid")
    call TestAssert(not IsPointBlighted(500, 0), "and no further")
endfunction

function test_painting_the_ground takes nothing returns nothing
    local integer own = GetTerrainType(0, 0)
    call SetTerrainType(0, 0, 'Lrok', 3, 3, 0)
    call SetTerrainType(2048, 0, 'Wsnw', -1, 3, 1)
    call SetTerrainType(-9000, -9000, 'Lrok', 0, 2, 1)
    call TestReload()
    call TestAssert(GetTerrainType(256, 128) == 'Lrok' and GetTerrainVariance(0, 0) == 3, "a circle")
    call TestAssert(GetTerrainType(256, 256) == own and GetTerrainType(384, 0) == own, "has no corners")
    call TestAssert(GetTerrainType(2304, 256) == 'Wsnw' and GetTerrainType(2432, 0) == own, "a square")
    call TestAssert(GetTerrainType(-4000, -4000) == 'Lrok' and GetTerrainCliffLevel(0, 0) == 2, "at the edge")
endfunction

function Finds takes integer count, string what returns nothing
    call TestAssertInt(BlzGroupGetSize(found), count, what)
    call GroupClear(found)
endfunction

function test_enumerations_and_their_ignored_limits takes nothing returns nothing
    call Make(0, 'kswd', 0, 0)
    call Make(0, 'karc', 200, 0)
    call Make(2, 'karc', 2000, 0)
    call GroupEnumUnitsInRect(found, Rect(-50, -50, 50, 50), null)
    call Finds(1, "rect")
    call GroupEnumUnitsInRectCounted(found, Rect(-50, -50, 500, 50), null, 1)
    call Finds(2, "rect, counted")
    call GroupEnumUnitsInRangeCounted(found, 0, 0, 300, null, 1)
    call Finds(2, "range, counted")
    call GroupEnumUnitsInRangeOfLoc(found, Location(2000, 0), 300, null)
    call Finds(1, "location")
    call GroupEnumUnitsInRangeOfLocCounted(found, Location(0, 0), 3000, null, 1)
    call Finds(3, "location, counted")
    call GroupEnumUnitsOfType(found, "swordsman", null)
    call Finds(1, "type")
    call GroupEnumUnitsOfTypeCounted(found, "bowman", null, 1)
    call Finds(2, "type, counted")
endfunction

function test_a_selection_takes_a_step_to_arrive takes nothing returns nothing
    call SelectUnit(Make(0, 'kswd', 0, 0), true)
    call GroupEnumUnitsSelected(found, Player(0), null)
    call Finds(0, "not yet")
    call SyncSelections()
    call GroupEnumUnitsSelected(found, Player(0), null)
    call Finds(1, "selected")
    call ClearSelection()
    call SyncSelections()
    call GroupEnumUnitsSelected(found, Player(0), null)
    call Finds(0, "cleared")
endfunction

function test_groups_by_index_and_in_bulk takes nothing returns nothing
    local group pair = CreateGroup()
    set one = Make(0, 'kswd', 0, 0)
    set other = Make(0, 'karc', 200, 0)
    call GroupAddUnit(pair, one)
    call GroupAddUnit(pair, other)
    call GroupAddUnit(found, other)
    call TestAssert(BlzGroupAddGroupFast(pair, found) == 1 and BlzGroupUnitAt(found, 1) == one, "added")
    call TestAssert(BlzGroupUnitAt(found, 2) == null and BlzGroupUnitAt(found, -1) == null, "out of range")
    call RemoveUnit(other)
    call TestAssert(BlzGroupUnitAt(found, 0) == null and BlzGroupGetSize(found) == 1, "a removed unit")
    call TestAssert(BlzGroupRemoveGroupFast(pair, found) == 1 and BlzGroupGetSize(found) == 0, "taken out")
    call DestroyGroup(pair)
    call TestAssert(FirstOfGroup(pair) == null, "destroyed")
endfunction

function NoteOrder takes nothing returns nothing
    call Hear(OrderId2String(GetIssuedOrderId()) + I2S(R2I(GetOrderPointY())))
endfunction

function Obeys takes boolean accepted, string order returns nothing
    call TestAssert(accepted, "accepted")
    call Heard(order + " ")
endfunction

function test_every_way_to_give_an_order takes nothing returns nothing
    local trigger t = Doing(function NoteOrder)
    local integer move = OrderId("move")
    set one = Make(0, 'kswd', 0, 0)
    set other = Make(0, 'karc', 500, 0)
    call GroupAddUnit(found, one)
    call TriggerRegisterUnitEvent(t, one, EVENT_UNIT_ISSUED_ORDER)
    call TriggerRegisterUnitEvent(t, one, EVENT_UNIT_ISSUED_POINT_ORDER)
    call TriggerRegisterUnitEvent(t, one, EVENT_UNIT_ISSUED_TARGET_ORDER)
    call Obeys(IssuePointOrderById(one, move, 0, 100), "move100")
    call Obeys(IssuePointOrderLoc(one, "patrol", Location(0, 200)), "patrol200")
    call Obeys(IssuePointOrderByIdLoc(one, move, Location(0, 300)), "move300")
    call Obeys(GroupPointOrderById(found, move, 0, 400), "move400")
    call Obeys(GroupPointOrderLoc(found, "attack", Location(0, 500)), "attack500")
    call Obeys(GroupPointOrderByIdLoc(found, move, Location(0, 600)), "move600")
    call Obeys(GroupTargetOrderById(found, move, other), "move0")
    call Obeys(GroupTargetOrder(found, "smart", other), "smart0")
    call Obeys(GroupImmediateOrder(found, "holdposition"), "holdposition0")
    call Obeys(GroupImmediateOrderById(found, OrderId("stop")), "stop0")
endfunction

function Lands takes item it, boolean accepted, unit holder returns nothing
    call TestAssert(accepted, "accepted")
    call TestWait(2)
    call TestAssert(not UnitHasItem(one, it) and IsItemOwned(it) == (holder != null), "dropped or given")
    call UnitAddItem(one, it)
endfunction

function test_an_instant_order_names_an_item takes nothing returns nothing
    local integer drop = OrderId("dropitem")
    local item gem
    set one = Make(0, 'Kcpt', 0, 0)
    set other = Make(0, 'Kcpt', 150, 0)
    set gem = UnitAddItemById(one, 'gem0')
    call Lands(gem, IssueInstantPointOrder(one, "dropitem", 0, 100, gem), null)
    call Lands(gem, IssueInstantPointOrderById(one, drop, 0, 100, gem), null)
    call Lands(gem, BlzQueueInstantPointOrderById(one, drop, 0, 100, gem), null)
    call Lands(gem, IssueInstantTargetOrder(one, "dropitem", other, gem), other)
    call Lands(gem, IssueInstantTargetOrderById(one, drop, other, gem), other)
    call Lands(gem, BlzQueueInstantTargetOrderById(one, drop, other, gem), other)
endfunction

function QueueThree takes nothing returns nothing
    call IssuePointOrder(one, "move", 1000, 0)
    call BlzQueueTargetOrderById(one, OrderId("attack"), other)
    call BlzQueueImmediateOrderById(one, OrderId("holdposition"))
    call TestAssertInt(BlzGetUnitOrderCount(one), 3, "queued")
endfunction

function test_a_queue_is_cut_short takes nothing returns nothing
    set one = Make(0, 'kswd', 0, 0)
    set other = Make(0, 'kfrm', 0, 600)
    call QueueThree()
    call BlzUnitForceStopOrder(one, false)
    call TestWait(0.1)
    call TestAssert(GetUnitCurrentOrder(one) == OrderId("attack") and BlzGetUnitOrderCount(one) == 2, "on to the next")
    call BlzUnitClearOrders(one, true)
    call TestAssert(GetUnitCurrentOrder(one) == OrderId("attack") and BlzGetUnitOrderCount(one) == 1, "the rest dropped")
    call QueueThree()
    call BlzUnitClearOrders(one, false)
    call TestAssertInt(BlzGetUnitOrderCount(one), 0, "all dropped")
endfunction
