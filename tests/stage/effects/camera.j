local camerasetup view = CreateCameraSetup()
local unit actor = Make(0, 'kswd', 500, 0)

call CameraSetSmoothingFactor(2) //= @stage.camera smoothing=2
call CameraSetTargetNoise(1, 2) //= target_noise=1,2,false
call CameraSetSourceNoise(3, 4) //= eye_noise=3,4,false
call CameraSetTargetNoiseEx(5, 6, true) //= target_noise=5,6,true
call CameraSetSourceNoiseEx(7, 8, true) //= eye_noise=7,8,true
call SetCameraQuickPosition(10, 20) //= quick_position=10,20
call SetCinematicCamera("flight.mdl") //= model=flight.mdl model_since=1000000
call ResetToGameCamera(0) //= model=
call SetCameraOrientController(actor, 1, 2) //= lock.unit=* lock.kind=2 lock.offset=1,2
call PanCameraToWithZ(300, 400, 50) //= lock.unit=0 x.to=300 y.to=400 lift.to=50
call PanCameraToTimedWithZ(100, 200, 60, 2) //= x.to=100 lift.to=60 lift.interval.duration=2000000
call SetCameraRotateMode(30, 40, 1.5708, 4) //= x.to=30 fields[5].to=180 fields[5].interval.duration=4000000
call TestAssert(IsAt(GetCameraTargetPositionLoc(), 30, 40), "target")
call TestAssert(IsAt(GetCameraEyePositionLoc(), GetCameraEyePositionX(), GetCameraEyePositionY()), "eye")
call TestAssert(GetCameraEyePositionY() < -500, "behind the target")
call SetCameraBounds(-900, -800, -900, 800, 900, 800, 900, -800)
call Near(GetCameraBoundMinY(), -800, "bounds")

call CameraSetupSetDestPosition(view, 70, 80, 3)
call CameraSetupSetField(view, CAMERA_FIELD_TARGET_DISTANCE, 900, 2)
call TestAssert(CameraSetupGetDestPositionX(view) == 70 and CameraSetupGetDestPositionY(view) == 80, "destination")
call TestAssert(IsAt(CameraSetupGetDestPositionLoc(view), 70, 80), "as a location")
call CameraSetupApply(view, false, false) //= x.to=30 fields[0].to=900 fields[0].interval.duration=2000000
call CameraSetupApply(view, true, true) //= x.to=70 x.interval.duration=3000000
call CameraSetupApplyWithZ(view, 90) //= lift.to=90 lift.interval.duration=3000000
call CameraSetupApplyForceDurationWithZ(view, 10, 5) //= lift.to=10 lift.interval.duration=5000000 fields[0].interval.duration=5000000
