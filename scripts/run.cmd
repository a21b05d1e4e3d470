@echo off
rem Sets everything up, then runs laran with the given arguments. With none, as after a
rem double-click, the window opens and this console closes.
setlocal
call "%~dp0prepare.cmd" run
if errorlevel 1 (
    if "%~1"=="" pause
    exit /b 1
)
if "%~1"=="" (
    start "" "%~dp0..\.venv\Scripts\laran-window.exe"
    exit /b 0
)
"%~dp0..\.venv\Scripts\laran.exe" %*
