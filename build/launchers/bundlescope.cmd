@echo off
rem The command line, run by the Node.js that is inside the app.
rem cmd waits for a windowed program, and takes its exit code, only in a batch file such as this.
setlocal DisableDelayedExpansion
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Bundlescope.exe" "%~dp0..\resources\app\dist\cli.js" %*
exit /b %ERRORLEVEL%
