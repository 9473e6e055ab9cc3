function test_bounds_and_margins_lie_inside_the_world takes nothing returns nothing
    local rect world = GetWorldBounds()
    call TestAssert(GetCameraBoundMinX() < GetCameraBoundMaxX(), "the bounds have a width")
    call TestAssert(GetCameraBoundMinX() - GetCameraMargin(0) >= GetRectMinX(world), "left")
    call TestAssert(GetCameraBoundMaxY() + GetCameraMargin(2) <= GetRectMaxY(world), "top")
    call TestAssertReal(GetCameraMargin(4), 0, 0, "no fifth margin")
endfunction

function test_the_target_stays_in_bounds_given_in_any_order takes nothing returns nothing
    call SetCameraBounds(500, 400, -300, -200, -300, 400, 500, -200)
    call SetCameraPosition(2000, -2000)
    call TestAssertReal(GetCameraTargetPositionX(), 500, 0, "x")
    call TestAssertReal(GetCameraTargetPositionY(), -200, 0, "y")
endfunction

function test_a_pan_goes_on_through_a_reload takes nothing returns nothing
    call SetCameraPosition(0, 0)
    call PanCameraToTimed(1000, -400, 2)
    call TestWait(1)
    call TestReload()
    call TestAssertReal(GetCameraTargetPositionX(), 500, 40, "half way")
    call TestWait(1.1)
    call TestAssertReal(GetCameraTargetPositionX(), 1000, 0, "x")
    call TestAssertReal(GetCameraTargetPositionY(), -400, 0, "y")
endfunction

function test_stopping_holds_a_pan takes nothing returns nothing
    call SetCameraPosition(0, 0)
    call PanCameraToTimed(1000, 0, 2)
    call TestWait(1)
    call StopCamera()
    call TestWait(2)
    call TestAssertReal(GetCameraTargetPositionX(), 500, 30, "x")
endfunction

function test_angles_are_set_in_degrees_and_read_in_radians takes nothing returns nothing
    call SetCameraField(CAMERA_FIELD_ROTATION, 180, 0)
    call TestAssertReal(GetCameraField(CAMERA_FIELD_ROTATION), 3.1416, 0.001, "rotation")
    call SetCameraField(CAMERA_FIELD_FIELD_OF_VIEW, 150, 0)
    call TestAssertReal(GetCameraField(CAMERA_FIELD_FIELD_OF_VIEW), 2.0944, 0.001, "at most 120 degrees")
    call AdjustCameraField(CAMERA_FIELD_TARGET_DISTANCE, 350, 0)
    call TestAssertReal(GetCameraField(CAMERA_FIELD_TARGET_DISTANCE), 2000, 0, "distance")
    call TestAssertReal(GetCameraField(ConvertCameraField(99)), 0, 0, "no such field")
    call ResetToGameCamera(0)
    call TestAssertReal(GetCameraField(CAMERA_FIELD_TARGET_DISTANCE), 1650, 0, "reset")
endfunction

function test_rotation_takes_the_shorter_way takes nothing returns nothing
    call SetCameraField(CAMERA_FIELD_ROTATION, 350, 0)
    call SetCameraField(CAMERA_FIELD_ROTATION, 10, 2)
    call TestWait(1)
    call TestAssertReal(Cos(GetCameraField(CAMERA_FIELD_ROTATION)), 1, 0.01, "through east")
endfunction

function test_a_setup_places_the_eye takes nothing returns nothing
    local camerasetup setup = CreateCameraSetup()
    call TestAssertReal(CameraSetupGetField(setup, CAMERA_FIELD_ANGLE_OF_ATTACK), 304, 0, "the game's own angle")
    call CameraSetupSetField(setup, CAMERA_FIELD_ANGLE_OF_ATTACK, 330, 0)
    call CameraSetupSetField(setup, CAMERA_FIELD_TARGET_DISTANCE, 1000, 0)
    call CameraSetupSetDestPosition(setup, 100, 200, 0)
    call TestReload()
    call CameraSetupApplyForceDuration(setup, true, 0)
    call TestAssertReal(GetCameraEyePositionX(), 100, 0.1, "x")
    call TestAssertReal(GetCameraEyePositionY(), 200 - 866.03, 0.1, "south of the target")
    call TestAssertReal(GetCameraEyePositionZ() - GetCameraTargetPositionZ(), 500, 0.1, "above it")
endfunction

function test_the_camera_follows_a_unit_and_stays_when_it_is_gone takes nothing returns nothing
    local unit rider = CreateUnit(Player(0), 'krid', 0, 0, 0)
    call SetCameraTargetController(rider, 10, 0, false)
    call SetUnitX(rider, 700)
    call TestAssertReal(GetCameraTargetPositionX(), 710, 0, "following")
    call TestWait(0.1)
    call RemoveUnit(rider)
    call TestWait(0.1)
    call TestAssertReal(GetCameraTargetPositionX(), 710, 0, "left behind")
endfunction
